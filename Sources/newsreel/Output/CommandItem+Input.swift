import Desktop
import Feeds
import Library
import Providers
import TUI
import ViewModels

extension CommandItem {
    /// The item as a program reads it from standard input. The document is its text.
    @MainActor
    func input(_ kind: UserCommand.Input, document: Document) -> String {
        switch kind {
        case .text: text(document)
        case .markdown: markdown(document)
        case .json: json(document).jsonText + "\n"
        }
    }

    private var title: String { values[.title]?.printable ?? "" }

    private var facts: String {
        let facts: [String?] =
            switch self {
            case .article(let row, _): [row.article.source, row.article.author, row.article.date?.iso8601]
            case .story(let row): [row.story.author, row.story.points?.counting("point"), row.story.date?.iso8601]
            case .movie(let movie): [movie.year?.description] + movie.genres
            }
        return facts.compactMap(\.self).joined(separator: " · ").printable
    }

    private var links: [WebAddress] {
        let links: [WebAddress?] =
            switch self {
            case .article(let row, _): [row.article.link]
            case .story(let row): [row.story.link, row.story.discussionPage]
            case .movie(let movie): [movie.link]
            }
        return links.compactMap { $0?.withoutLogin }
    }

    @MainActor
    private func text(_ document: Document) -> String {
        let heading = ([title, facts] + links.map(\.text.printable)).filter { !$0.isEmpty }.map { $0 + "\n" }.joined()
        return [heading, document.printed(title: nil)].filter { !$0.isEmpty }.joined(separator: "\n")
    }

    private func markdown(_ document: Document) -> String {
        let addresses = links.map {
            "<\($0.text.percentEncoded { $0 > 0x20 && $0 < 0x7F && !"<>".utf8.contains($0) })>"
        }
        let body = document.plainText.split(whereSeparator: \.isNewline).map { String($0).trimmed.escapedForMarkdown }
        let paragraphs = ["# " + title.escapedForMarkdown, facts.escapedForMarkdown] + addresses + body
        return paragraphs.filter { !$0.isEmpty }.joined(separator: "\n\n") + "\n"
    }

    private func json(_ document: Document) -> JSONObject {
        switch self {
        case .article(let row, _):
            row.json
        case .story(let row):
            row.json
        case .movie(let movie):
            [
                "id": movie.id, "title": movie.title, "year": movie.year, "rating": movie.rating,
                "link": movie.link?.text, "genres": JSONList(elements: movie.genres), "synopsis": movie.synopsis,
            ]
        }
    }
}

extension String {
    fileprivate var escapedForMarkdown: String {
        printable.unicodeScalars.map { "\\`*_[]<>#&|~".unicodeScalars.contains($0) ? "\\\($0)" : String($0) }.joined()
    }
}
