import Foundation
import TestSupport

/// What grouping costs, and how soon Today opens on a library in which every article has been grouped.
@MainActor
struct Today {
    private static let library: String = ".local/share/newsreel/library.sqlite"
    private static let command: [String] = ["--offline", "today"]
    /// Lets the next refresh fetch every feed.
    private static let makeFeedsDue: String = "UPDATE feeds SET last_attempt = NULL, last_success = NULL"
    private static let lastVisitAWeekAgo: String = """
        INSERT OR REPLACE INTO shelved (shelf, id, kept_at, item) VALUES ('today', 'today', 0,
            json_object('id', 'today', 'since', 0, 'seenAt', unixepoch() - 7 * 86400))
        """

    let options: Options
    private let newsroom: Newsroom = Newsroom()

    init(options: Options) {
        self.options = options
    }

    func table() throws -> Table {
        let server = try LoopbackServer(handler: newsroom.reply)
        let count = (Newsroom.articlesPerDay * Newsroom.dayCount).withCommas
        var table = Table(["Today, \(count) articles", "Median", "Worst"])
        func add(_ name: String, _ times: [Duration]) {
            table.add([name, times.median.figure, times.percentile(100).figure])
        }
        func repeating(_ measure: () throws -> Duration) rethrows -> [Duration] {
            try (0..<options.runs).map { _ in try measure() }
        }

        let daily = try install(on: server)
        let days = try (0..<Newsroom.dayCount).map { day in
            try fetch(days: day..<day + 1, into: daily)
            return try daily.run(Self.command) / Newsroom.articlesPerDay
        }
        add("Grouping a day's \(Newsroom.articlesPerDay.withCommas), for each article", days)
        add("`today` with nothing left to group", try repeating { try daily.run(Self.command) })
        add("Launch to the top stories", try repeating { try openAtLaunch(daily) })
        add("`0` to the top stories", try repeating { try openByKey(daily) })
        try daily.run(sql: Self.lastVisitAWeekAgo, on: Self.library)
        add("The same, a week after the last visit", try repeating { try openByKey(daily) })

        let flooded = try install(on: server)
        try fetch(days: 0..<Newsroom.dayCount, into: flooded)
        let terminal = try flooded.launch(["--offline", "--tab", "today"])
        add("All \(count) at once: launch to the first groups", [try terminal.time(untilShowing: " outlets")])
        table.add(["Peak memory by then", "\(try terminal.process.peakMegabytes().figure) MB", ""])
        return table
    }

    private func install(on server: LoopbackServer) throws -> Installation {
        let newsreel = try Installation(options.program, environment: ["NEWSREEL_REPLAY": server.root])
        let feeds = (0..<Newsroom.outletCount).map { "\(server.root)/feed/\($0)" }
        try newsreel.run(["import", newsreel.write(feeds, to: "urls")])
        return newsreel
    }

    private func fetch(days: Range<Int>, into newsreel: Installation) throws {
        newsroom.publish(days: days)
        try newsreel.run(sql: Self.makeFeedsDue, on: Self.library)
        try newsreel.run(["refresh"])
    }

    private func openAtLaunch(_ newsreel: Installation) throws -> Duration {
        try newsreel.launch(["--offline", "--tab", "today"]).time(untilShowing: " outlets")
    }

    private func openByKey(_ newsreel: Installation) throws -> Duration {
        let terminal = try newsreel.launch(["--offline"])
        try terminal.time(until: "the list shows") { $0.selection != nil }
        terminal.pass(.milliseconds(300))
        terminal.send("0")
        return try terminal.time(untilShowing: " outlets")
    }
}
