extension SampleSource {
    /// The small publishers that the sample follows, and that no catalogue or service lists.
    static let blogs: [SampleSource] = [
        islandNotices, ferryLog, plotNineteen, slowLoaf, worksHere, slackWater, nothingHappens,
    ]

    static let islandNotices: SampleSource = SampleSource(
        id: "island-notices", name: "Island Notices", category: .general,
        summary: """
            The board outside Little Ansel's shop, typed up before the rain gets to it. Notices may be handed in at \
            the counter or shouted from the road. They stay up for a fortnight, or for as long as the drawing pin is \
            not needed elsewhere, and corrections are made in pencil.
            """)

    static let ferryLog: SampleSource = SampleSource(
        id: "ferry-log", name: "Purser’s Log", category: .general,
        summary: """
            Sailings, delays and lost property aboard the Patient Margaret. The log is written up each evening by \
            the purser, whose views are his own and are not shared by the captain, the harbour board or the cat. All \
            times are approximate in a westerly.
            """)

    static let plotNineteen: SampleSource = SampleSource(
        id: "plot-nineteen", name: "Plot Nineteen", category: .health,
        summary: """
            An allotment diary, in which the slugs are given a fair hearing. The plot is ten rods of heavy clay \
            between the railway and a man who wins prizes. Advice is welcome, and will be dug in with the rest of \
            the manure in the autumn. Visitors should bring their own boots.
            """)

    static let slowLoaf: SampleSource = SampleSource(
        id: "slow-loaf", name: "The Slow Loaf", category: .health,
        summary: """
            Bread, when it is ready. Every recipe here has been baked at least twice, once on purpose. Quantities \
            are given by weight and times by guesswork, since no two kitchens are equally cold. New posts appear \
            when they have doubled in size.
            """)

    static let worksHere: SampleSource = SampleSource(
        id: "works-here", name: "Works Here", category: .technology,
        summary: """
            One programmer's notes, published so that she can find them again. Everything described here was true on \
            one laptop on the day that it was written. There are no comments, no newsletter and no plans for either, \
            although the feed has never once been down.
            """)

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
