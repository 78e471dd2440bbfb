import Reactive
import TestSupport

/// What the application costs when it is left alone, and when it is used for long.
@MainActor
struct Endurance {
    /// Longer than the wait that tells Esc from the start of a sequence.
    private static let pace: Duration = .milliseconds(80)

    let options: Options

    func table() throws -> Table {
        var table = Table(["Endurance", "newsreel"])
        let rest = Duration.seconds(2 * options.runs)
        try table.add(["Processor time in \(2 * options.runs) s of idling", processorTime(idling: rest).figure])
        for (round, megabytes) in try memoryInUse() {
            table.add(["Memory after round \(round) of use", "\(megabytes.figure) MB"])
        }
        return table
    }

    private func processorTime(idling rest: Duration) throws -> Duration {
        let server = try FeedServer(feedCount: options.feedCount)
        let newsreel = try Installation.newsreel(options.program, following: server.feeds, on: server)
        defer { withExtendedLifetime((server, newsreel)) {} }
        try newsreel.run(["refresh"])
        let terminal = try newsreel.launch([])
        try terminal.time(untilShowing: Landmarks.newest)
        terminal.pass(.seconds(3))

        let before = try terminal.process.processorTime()
        terminal.pass(rest)
        return try terminal.process.processorTime() - before
    }

    /// On the sample, which is the one source of content for every tab.
    private func memoryInUse() throws -> [(round: Int, megabytes: Double)] {
        let newsreel = try Installation(options.program)
        defer { withExtendedLifetime(newsreel) {} }
        let terminal = try newsreel.launch(["--demo"])
        try terminal.time(untilShowing: "SAMPLE")
        terminal.claimSixel()

        var readings: [(round: Int, megabytes: Double)] = []
        for round in 1...4 * options.runs {
            for keys in Routine.steps {
                terminal.send(keys)
                terminal.pass(Self.pace)
            }
            guard round.isMultiple(of: options.runs) else { continue }
            try readings.append((round, terminal.process.residentMegabytes()))
        }
        return readings
    }
}
