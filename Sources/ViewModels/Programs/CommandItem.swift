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
            let file = article.files.first ?? article.enclosures.first
            return [
                .link: article.link?.withoutLogin.text ?? "", .title: article.title, .source: article.source,
                .attachment: article.playable?.withoutLogin.text ?? file?.link.withoutLogins ?? "", .id: article.id,
            ]
        case .story(let row):
            return CommandItem.article(ArticleRow(row.story.article)).values
        case .movie(let movie):
            return [
                .link: movie.link?.text ?? "", .title: movie.title, .source: movie.link?.host.droppingWWW ?? "",
                .attachment: "", .id: movie.id,
            ]
        }
    }
}
