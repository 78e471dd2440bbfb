/// newsreel beside newsboat, on the same subscriptions.
@MainActor
struct Versus {
    let options: Options

    func table() throws -> Table {
        let server = try FeedServer(feedCount: options.feedCount)
        defer { withExtendedLifetime(server) {} }
        let newsreel = try Contender(
            installation: .newsreel(options.program, following: server.feeds, on: server), refresh: ["refresh"],
            browse: ["--offline"], firstRow: Landmarks.newest, searchEnding: "")
        let ours = try newsreel.measure(runs: options.runs)
        let rival = options.includesNewsboat ? Newsboat.executable : nil
        let theirs = try rival.map { try Newsboat.contender($0, following: server.feeds).measure(runs: options.runs) }

        let comparison = theirs == nil ? [] : ["newsboat", "Times better"]
        var table = Table(["\(server.articleCount.withCommas) articles", "newsreel"] + comparison)
        let times: KeyValuePairs<String, (Contender.Results) -> Duration> = [
            "First refresh": \.firstRefresh, "Unchanged refresh": \.unchangedRefresh, "Start to list": \.starts.median,
            "Key to paint": \.moves.median, "Search to result": \.searches.median,
        ]
        for (name, time) in times {
            let beside = theirs.map { [time($0).figure, "\((time($0) / time(ours)).figure)×"] } ?? []
            table.add([name, time(ours).figure] + beside)
        }
        let peak = ours.peakMegabytes.median
        let beside = (theirs?.peakMegabytes.median).map { ["\($0.figure) MB", "\(($0 / peak).figure)×"] } ?? []
        table.add(["Peak memory", "\(peak.figure) MB"] + beside)
        return table
    }
}
