import Reactive
import TestSupport

/// A feed reader, and how to put it through the measurements that both readers take.
@MainActor
struct Contender {
    struct Results {
        var firstRefresh: Duration
        var unchangedRefresh: Duration
        var starts: [Duration] = []
        var moves: [Duration] = []
        var searches: [Duration] = []
        var peakMegabytes: [Double] = []
    }

    private static let movesPerRun: Int = 15
    private static let breath: Duration = .milliseconds(300)

    let installation: Installation
    let refresh: [String]
    let browse: [String]
    /// What shows once the list is up.
    let firstRow: String
    /// What has to be pressed after a query.
    let searchEnding: String

    func measure(runs: Int) throws -> Results {
        var results = try Results(firstRefresh: installation.run(refresh), unchangedRefresh: installation.run(refresh))
        for _ in 0..<runs {
            let terminal = try installation.launch(browse)
            try results.starts.append(terminal.time(untilShowing: firstRow))
            terminal.pass(Self.breath)
            for _ in 0..<Self.movesPerRun {
                terminal.send(Keystroke.down.text)
                try results.moves.append(terminal.timeUntilQuiet())
            }
            terminal.send("/")
            terminal.pass(Self.breath)
            terminal.send(Landmarks.rareWord + searchEnding)
            try results.searches.append(terminal.time(untilShowing: Landmarks.buried))
            try results.peakMegabytes.append(terminal.process.peakMegabytes())
        }
        return results
    }
}
