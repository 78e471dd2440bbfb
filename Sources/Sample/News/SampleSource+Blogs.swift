extension SampleSource {
    /// The small publishers that the sample follows, and that no catalogue or service lists.
    static let blogs: [SampleSource] = [
        islandNotices, ferryLog, plotNineteen, slowLoaf, worksHere, slackWater, nothingHappens,
    ]

    static let islandNotices: SampleSource = SampleSource(
        id: "island-notices", name: "Island Notices", category: .general,
        summary: "The board outside Little Ansel's shop, typed up before the rain gets to it.")

    static let ferryLog: SampleSource = SampleSource(
        id: "ferry-log", name: "Purser’s Log", category: .general,
        summary: "Sailings, delays and lost property aboard the Patient Margaret.")

    static let plotNineteen: SampleSource = SampleSource(
        id: "plot-nineteen", name: "Plot Nineteen", category: .health,
        summary: "An allotment diary, in which the slugs are given a fair hearing.")

    static let slowLoaf: SampleSource = SampleSource(
        id: "slow-loaf", name: "The Slow Loaf", category: .health, summary: "Bread, when it is ready.")

    static let worksHere: SampleSource = SampleSource(
        id: "works-here", name: "Works Here", category: .technology,
        summary: "One programmer's notes, published so that she can find them again.")

    static let slackWater: SampleSource = SampleSource(
        id: "slack-water", name: "Slack Water", category: .entertainment,
        summary: "A podcast in which people explain their jobs until the tide turns.")

    static let nothingHappens: SampleSource = SampleSource(
        id: "nothing-happens", name: "Nothing Happens", category: .entertainment,
        summary: "A comic in four panels, with no words and no characters.")

    /// This one's feed has gone from its site, so following it fails.
    static let quayWire: SampleSource = SampleSource(
        id: "quay-wire", name: "Quay Wire", category: .general, summary: "Always first with the news.")
}
