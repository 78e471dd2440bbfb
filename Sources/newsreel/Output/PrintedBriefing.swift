import Feeds
import FoundationEssentials
import Library
import Providers
import TUI
import ViewModels

/// Today as the command prints it: as text, as Markdown or as JSON.
struct PrintedBriefing {
    /// One row, whichever part it is in.
    private struct Entry {
        var rank: Int?
        var title: String
        var link: WebAddress?
        var fact: String
        var gist: String?
        /// The row of a top story, which has its sources.
        var story: ArticleRow?
    }

    private static let longestText: Int = 200

    let report: TodayReporter.Report
    let weatherService: Service
    let isSample: Bool
    let now: Date

    private var briefing: Briefing { report.briefing }

    private var outlook: String? {
        report.weather.map { $0.answer.value.outlook(for: $0.place, units: $0.units, now: now) }
    }

    private var credits: String? {
        let services = briefing.credits + (report.weather == nil ? [] : [weatherService])
        return isSample ? "SAMPLE" : services.map(\.credit).joined(separator: " · ").nonEmpty
    }

    private var parts: [(title: String, entries: [Entry])] {
        let rows = briefing.rows { [$0] }
        return rows.map(\.part).distinct(by: \.self).map { part in
            (part.title, rows.filter { $0.part == part }.map(entry))
        }
    }

    private func entry(for row: TodayRow) -> Entry {
        switch row {
        case .story(let row, let rank):
            Entry(
                rank: rank, title: row.article.title.shortened(to: Self.longestText), link: row.article.link,
                fact: row.group.map { "\($0.outlets.count) outlets" } ?? row.article.source,
                gist: row.gist?.shortened(to: Self.longestText), story: row.group == nil ? nil : row)
        case .rarity(let row):
            Entry(
                title: row.article.title.shortened(to: Self.longestText), link: row.article.link,
                fact: row.article.source)
        case .watch(let entry):
            Entry(title: "“\(entry.watch.title)”", fact: "\(entry.count.grouped) new")
        case .hackerNews(let row):
            Entry(
                title: row.story.title, link: row.story.discussionPage, fact: row.story.points?.counting("point") ?? "")
        case .movie(let release):
            Entry(title: release.movie.title, link: release.movie.link, fact: release.news(at: now))
        }
    }

    // MARK: Text

    /// Long lines are left for the terminal to wrap, so that a link stays whole.
    func text(isStyled: Bool) -> String {
        let show = { (text: String, emphasis: Emphasis) in isStyled ? emphasis.apply(to: text) : text.printable }
        let heading = show(Briefing.title(at: now), .bold) + show(" · " + briefing.reach(at: now), .dim)
        let sections = parts.map { title, entries in
            let lines = entries.flatMap { entry in
                let sources = entry.story?.outlets(naming: 3)
                let details = [sources.map { $0.names.joined(separator: ", ") + $0.rest }, entry.link?.text]
                let margin = entry.rank.map { $0 < 10 ? " \($0) " : "\($0) " } ?? " - "
                let fact = entry.fact.isEmpty ? "" : show(" · " + entry.fact, .dim)
                let rest = [entry.gist?.printable] + details.map { $0.map { show($0, .dim) } }
                return [margin + show(entry.title, .bold) + fact] + rest.compactMap { $0.map { "   " + $0 } }
            }
            return [show(title, .underlined)] + lines
        }
        let ending = [briefing.ending(at: now), credits].compactMap { $0.map { show($0, .dim) } }
        let paragraphs = [[heading] + [outlook?.printable].compactMap(\.self)] + sections + [ending]
        return paragraphs.map { $0.joined(separator: "\n") }.joined(separator: "\n\n") + "\n"
    }

    // MARK: Markdown

    var markdown: String {
        let opening = [briefing.reach(at: now), outlook].compactMap(\.self).joined(separator: " · ")
        let sections = parts.flatMap { title, entries in
            ["## \(title)", entries.map(item).joined(separator: entries.first?.rank == nil ? "\n" : "\n\n")]
        }
        let ending = [briefing.ending(at: now), credits].compactMap { $0.map(Markdown.paragraph) }
        let heading = [Markdown.title(Briefing.title(at: now)), Markdown.paragraph("S" + opening.dropFirst())]
        return (heading + sections + ending).joined(separator: "\n\n") + "\n"
    }

    private func item(_ entry: Entry) -> String {
        let marker = entry.rank.map { "\($0). " } ?? "- "
        let title = entry.link.map { Markdown.link(entry.title, to: .web($0)) } ?? Markdown.paragraph(entry.title)
        let sources = entry.story?.articles.distinct(by: \.source).map { article in
            article.link.map { Markdown.link(article.source, to: .web($0)) } ?? Markdown.paragraph(article.source)
        }
        let lines: [String?] = [
            [title, Markdown.text(entry.fact).nonEmpty].compactMap(\.self).joined(separator: " · "),
            entry.gist.map { Markdown.paragraph($0.collapsingSpaces) }, sources?.joined(separator: ", "),
        ]
        let indent = String(repeating: " ", count: marker.count)
        return marker + lines.compactMap(\.self).joined(separator: Markdown.lineBreak + indent)
    }

    // MARK: JSON

    var json: JSONObject {
        let stories = zip(briefing.headlines.stories, report.stories).map { row, records -> JSONObject in
            [
                "title": row.article.title, "link": row.article.link?.text, "summary": row.gist,
                "outlets": row.group?.outlets.count ?? 1, "articles": JSONList(elements: records.map(\.json)),
            ]
        }
        let watches = briefing.watches.map {
            ["query": $0.watch.text, "name": $0.watch.name, "new": $0.count] as JSONObject
        }
        let movies = briefing.movies.map { release -> JSONObject in
            let episode = release.episode.map {
                ["season": $0.season, "number": $0.number, "title": $0.title] as JSONObject
            }
            return [
                "title": release.movie.title, "link": release.movie.link?.text, "opens": release.day.isoDay,
                "kind": release.movie.kind.rawValue, "episode": episode,
            ]
        }
        return [
            "since": briefing.since.iso8601, "stories": stories, "feeds": report.rarities.map(\.json),
            "watches": watches, "hn": briefing.hackerNews.map(\.json), "movies": movies,
            "weather": report.weather?.briefJSON(credit: isSample ? "SAMPLE" : weatherService.credit, now: now),
        ]
    }
}
