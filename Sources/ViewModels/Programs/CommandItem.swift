import Desktop
import Feeds
import Library
import Providers

/// What a user command acts on.
package enum CommandItem {
    /// `shown` is the text that the reader has, which may be more than is stored.
    case article(ArticleRow, shown: ArticleText? = nil)
    case story(StoryRow)
    case movie(Movie)

    /// What each placeholder stands for. One that the item has nothing for is empty, and none holds a password.
    package var values: [CommandTemplate.Placeholder: String] {
        switch self {
        case .article(let row, _):
            let article = row.article
            let file = article.audioOrVideo ?? article.files.first ?? article.enclosures.first
            return [
                .link: article.link?.withoutLogin.text ?? "", .title: article.title, .source: article.source,
                .attachment: file?.link.withoutLogins ?? "", .id: article.shortID,
            ]
        case .story(let row):
            return CommandItem.article(ArticleRow(row.story.article)).values
        case .movie(let movie):
            return [
                .link: movie.link?.text ?? "", .title: movie.title, .source: movie.link?.host.droppingWWW ?? "",
                .attachment: "", .id: movie.printedID,
            ]
        }
    }

    /// The item as an article, so that a story and a movie are written as one is.
    var record: ArticleRecord {
        var record = ArticleRecord(ArticleRow(article))
        record.text = ArticleText(record.row.article)
        return record
    }

    private var article: Article {
        switch self {
        case .article(let row, _):
            return row.article
        case .story(let row):
            var article = row.story.article
            (article.body, article.comments) = (row.story.text, row.story.discussionPage)
            return article
        case .movie(let movie):
            let facts = [movie.year?.description].compactMap(\.self) + movie.genres
            return Article(
                id: movie.id, title: movie.title, link: movie.link, source: facts.joined(separator: " · "),
                summary: movie.synopsis)
        }
    }
}
