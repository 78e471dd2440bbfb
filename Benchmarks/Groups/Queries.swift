import Foundation
import Reactive
import TestSupport

/// From a key to its paint, for each move in the sidebar and each letter of each form of query, typed in Following.
@MainActor
struct Queries {
    private typealias Timing = (typed: String, time: Duration)

    /// Each form is asked about what is common, what is rare and what is not there.
    private static let forms: KeyValuePairs<String, [String]> = [
        "Words": ["market sea", "quokka", "zzz"],
        "Phrases": ["\"the sea\"", "\"market cat\""],
        "Negation": ["-market", "-the", "-source:journal", "-is:unread"],
        "`source:`": ["source:journal", "source:\"journal 17\"", "source:zzz"],
        "`folder:`": ["folder:delta", "folder:zzz"],
        "`author:`": ["author:ann", "author:\"bo writer7\"", "author:the"],
        "`title:`": ["title:the", "title:lighthouse", "title:zzz"],
        "`tag:`": ["tag:later", "tag:zzz"],
        "`is:`": ["is:unread", "is:read", "is:saved"],
        "`has:`": ["has:audio", "has:video"],
        "`since:` and `before:`": ["since:2h", "before:2d", "before:2001-01-01"],
        "`OR`": ["market OR quokka", "title:quokka OR author:ann OR tag:later"],
        "Groups": ["(the OR folder:echo) is:unread", "-(market OR has:audio) since:1d"],
    ]

    /// All but the last two days are read, and a few articles are saved or tagged.
    private static let marks: String = """
        INSERT INTO read_marks (id, read_at) SELECT id, unixepoch() - 60 FROM stories
        WHERE position < (unixepoch() - 2 * 86400) * 1024;
        INSERT INTO saved (id, saved_at, article) SELECT id, unixepoch(), '{}' FROM stories WHERE text % 199 = 0;
        INSERT INTO tags (id, tag) SELECT id, iif(text % 2, 'later', 'recipes') FROM stories WHERE text % 97 = 0;
        """

    let options: Options

    func table() throws -> Table {
        let server = try FeedServer(feedCount: options.feedCount)
        let newsreel = try Installation.newsreel(options.program, following: server.feedsInFolders, on: server)
        defer { withExtendedLifetime(newsreel) {} }
        try newsreel.run(["refresh"])
        try newsreel.run(sql: Self.marks, on: ".local/share/newsreel/library.sqlite")

        let terminal = try newsreel.launch(["--offline"])
        try terminal.time(until: "the list shows") { $0.selection != nil }

        let heading = "Key to paint, \(server.articleCount.withCommas) articles"
        var table = Table([heading, "Keys", "Median", "99th percentile", "Worst", "Slowest at"])
        @MainActor
        func add(_ name: String, _ measure: @MainActor () throws -> [Timing]) throws {
            let keys = try (0..<options.runs).flatMap { _ in try measure() }
            let figures = [50, 99, 100].map { keys.map(\.time).percentile($0).figure }
            let slowest = keys.max { $0.time < $1.time }?.typed ?? ""
            table.add([name, keys.count.withCommas] + figures + ["`\(slowest)`"])
        }

        try terminal.timeUntilRowsSettle(after: "b")
        try add("Sidebar moves") { try walkSidebar(in: terminal) }
        try terminal.timeUntilRowsSettle(after: "Ou")
        try add("Sidebar moves, unread only and oldest first") { try walkSidebar(in: terminal) }
        try terminal.timeUntilRowsSettle(after: "Ou/")
        for (name, queries) in Self.forms {
            try add(name) { try queries.flatMap { try type($0, in: terminal) } }
        }
        return table
    }

    /// Passes the smart lists, a folder, its first feeds and the tags, and ends at the top.
    private func walkSidebar(in terminal: TimedTerminal) throws -> [Timing] {
        try "jjjjjjjjjjjjjjjjjjjjGkkkkkkkg".map { key in
            let time = try terminal.timeUntilRowsSettle(after: String(key))
            return (typed: terminal.screen.selection?.trimmingCharacters(in: .whitespaces) ?? "", time: time)
        }
    }

    private func type(_ query: String, in terminal: TimedTerminal) throws -> [Timing] {
        let keys = try query.indices.map { index in
            (typed: String(query[...index]), time: try terminal.timeUntilRowsSettle(after: String(query[index])))
        }
        try terminal.timeUntilRowsSettle(after: String(repeating: Keystroke.backspace.text, count: query.count))
        return keys
    }
}
