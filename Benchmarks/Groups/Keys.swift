import Reactive
import TestSupport

/// From a key to its paint, where that is hardest to keep short.
@MainActor
struct Keys {
    private typealias Series = (name: String, times: [Duration])

    private static let down: String = Keystroke.down.text
    private static let breath: Duration = .milliseconds(300)

    private let server: FeedServer
    private let newsreel: Installation
    private let repeats: Int

    init(options: Options) throws {
        server = try FeedServer(feedCount: options.feedCount)
        newsreel = try .newsreel(options.program, following: server.feeds, on: server)
        repeats = 10 * options.runs
        try newsreel.run(["refresh"])
    }

    func table() throws -> Table {
        // The last three change the library, each in a way that would spoil those before it.
        let series = try searches() + jumps() + [duringRefresh(), whilePicturesLoad()] + afterMarkingAll()
        let heading = "Key to paint, \(server.articleCount.withCommas) articles"
        var table = Table([heading, "Keys", "Median", "99th percentile", "Worst"])
        for (name, times) in series {
            table.add([name, times.count.withCommas] + [50, 99, 100].map { times.percentile($0).figure })
        }
        return table
    }

    private func searches() throws -> [Series] {
        let terminal = try open(["--offline"])
        terminal.send("/")
        terminal.pass(Self.breath)
        var times: [String: [Duration]] = [:]
        for _ in 0..<repeats {
            for query in Landmarks.queries {
                var typed = ""
                for waypoint in Landmarks.waypoints(of: query) {
                    let keys = String(waypoint.prefix.dropFirst(typed.count))
                    try times[waypoint.prefix, default: []].append(terminal.time(keys, untilSelecting: waypoint.title))
                    typed = waypoint.prefix
                }
                let erasure = String(repeating: Keystroke.backspace.text, count: typed.count)
                try terminal.time(erasure, untilSelecting: Landmarks.newest)
            }
        }

        let byQuery: [Series] = Landmarks.queries.map { query in
            ("Search: each prefix of `\(query)`", times.filter { query.hasPrefix($0.key) }.flatMap(\.value))
        }
        let slowest = times.max { $0.value.median < $1.value.median }
        return byQuery + [("Search: the first letter", times.filter { $0.key.count == 1 }.flatMap(\.value))]
            + (slowest.map { [("Search: the slowest prefix, `\($0.key)`", $0.value)] } ?? [])
    }

    private func jumps() throws -> [Series] {
        let terminal = try open(["--offline"])
        var ends: [Duration] = []
        var tabs: [Duration] = []
        for _ in 0..<repeats {
            try ends.append(terminal.time("G", untilSelecting: Landmarks.oldest))
            try ends.append(terminal.time("g", untilSelecting: Landmarks.newest))
            try tabs.append(terminal.timeMove("2"))
            try tabs.append(terminal.time("1", untilSelecting: Landmarks.newest))
        }
        return [("`G` and `g`", ends), ("Between News and Sources", tabs)]
    }

    private func duringRefresh() throws -> Series {
        let terminal = try open()
        let total = "\(server.publishArrivals().withCommas) stories"
        terminal.send("r")
        let stroll = Array(repeating: Self.down, count: 8) + ["G", "g"]
        let deadline = ContinuousClock.now + .seconds(600)
        var times: [Duration] = []
        repeat {
            try times.append(terminal.timeMove(stroll[times.count % stroll.count]))
            guard ContinuousClock.now < deadline else { throw ProgramError("The list never came to \(total).") }
        } while !terminal.screen.text.contains(total)
        return ("`↓`, `G` and `g` while a refresh writes", times)
    }

    private func whilePicturesLoad() throws -> Series {
        try newsreel.run(["add", server.gallery])
        let terminal = try open()
        terminal.claimSixel()
        var times: [Duration] = []
        for _ in 0..<min(4 * repeats, Corpus.gallerySize - 1) {
            try times.append(terminal.timeMove(Self.down))
            // Pictures wait for a pause in the keys, so pauses of many lengths meet them at every stage.
            terminal.pass(.milliseconds(times.count % 10 * 20))
        }
        guard server.picturesServed > 0 else { throw ProgramError("No picture was asked for.") }
        return ("`↓` while sixel pictures load", times)
    }

    private func afterMarkingAll() throws -> [Series] {
        let terminal = try open(["--offline"])
        var times = try [terminal.timeMove("MM" + Self.down)]
        while times.count < repeats { try times.append(terminal.timeMove(Self.down)) }
        terminal.send(Self.down)
        try terminal.time(untilShowing: "[Following]")
        return [("The key straight after `M` on everything", [times[0]]), ("The keys after that", Array(times[1...]))]
    }

    private func open(_ arguments: [String] = []) throws -> TimedTerminal {
        let terminal = try newsreel.launch(arguments)
        try terminal.time(until: "the list shows") { $0.selection != nil }
        terminal.pass(Self.breath)
        return terminal
    }
}
