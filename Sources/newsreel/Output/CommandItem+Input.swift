import Desktop
import Feeds
import Library
import Providers
import TUI
import ViewModels

extension CommandItem {
    /// The item as a program reads it from standard input. The record has its text.
    @MainActor
    func input(_ kind: UserCommand.Input, record: ArticleRecord) -> String {
        let article = record.row.article
        return switch kind {
        case .text: record.text?.document.printed(title: article.title, byline: record.byline, link: article.link) ?? ""
        case .markdown: record.markdown
        case .json: json(record).jsonText + "\n"
        }
    }

    private func json(_ record: ArticleRecord) -> JSONObject {
        switch self {
        case .article:
            record.json
        case .story(let row):
            row.json
        case .movie(let movie):
            MovieRecord(MovieEntry(movie)).json + ["synopsis": movie.synopsis]
        }
    }
}
