extension SampleArticle {
    /// What the blogs have published: short pieces, over a week or so.
    static let posts: [SampleArticle] = [
        islandNotices, ferryLog, plotNineteen, worksHere, slowLoaf, slackWater, nothingHappens,
    ].flatMap(\.self)

    private static let islandNotices: [SampleArticle] = [
        SamplePost(
            hoursAgo: 1, "Found: one oar. Owner presumably going round in circles",
            "It came ashore by the slipway on Tuesday. Ask at the shop, and be ready to describe the other one."),
        SamplePost(
            hoursAgo: 9, "Shop will close for lunch, now that someone has come to lunch",
            "Hours return to normal when her sister leaves."),
        SamplePost(
            hoursAgo: 29, "Quiz night postponed after the answers were pinned up by mistake",
            "The questions will be changed to fit some different answers."),
        SamplePost(
            hoursAgo: 52, "Sheep on the north road have right of way, and know it",
            "Drivers are asked to allow ten minutes, or fifteen if they sound the horn."),
        SamplePost(
            hoursAgo: 77, "Wanted: fourth bell ringer, so that the tune can be finished",
            "No experience is needed. The island has been waiting for the last note since June."),
        SamplePost(
            hoursAgo: 125, "Ferry shelter gets a roof, and a second bench for those not speaking",
            "Both benches face the sea. Thanks are due to everyone who came to the meeting and to most who stayed."),
    ].map { $0.article(in: .islandNotices, by: "Bryony Aldous") }

    private static let ferryLog: [SampleArticle] = [
        SamplePost(
            hoursAgo: 3, "Ferry runs six minutes early; passengers are asked not to expect it",
            "A following wind was to blame. We waited outside the harbour until it was time."),
        SamplePost(
            hoursAgo: 25, "Lost property this week: a tuba, nine gloves and a best man",
            "The best man has been claimed. No two of the gloves agree."),
        SamplePost(
            hoursAgo: 49, "Winter ferry timetable is the summer one, in a warmer coat",
            "Sailings are unchanged. The open deck stays open for those with something to think about."),
        SamplePost(
            hoursAgo: 74, "Fog delays the 08:10, which is believed to be very near",
            "We could hear the harbour master stirring his tea."),
        SamplePost(
            hoursAgo: 121, "New ticket machine accepts coins, cards and, once, a biscuit",
            "The passenger was given a day return, and the machine has been spoken to."),
    ].map { $0.article(in: .ferryLog, by: "Anselm Quist") }

    private static let plotNineteen: [SampleArticle] = [
        SamplePost(
            hoursAgo: 4, "Pruning the pear, with a book in the other hand",
            "The book says to take out whatever crosses. By that rule I now have a post."),
        SamplePost(
            hoursAgo: 31, "Courgettes: an apology to my neighbours",
            "I planted six because I thought that five would die. Please stop locking your cars."),
        SamplePost(
            hoursAgo: 55, "The compost heap has reached 61 degrees and acquired a fox",
            "He sleeps on top from ten until three. I turn it round him."),
        SamplePost(
            hoursAgo: 80, "What I learned from labelling nothing",
            "One row is either parsnips or foxgloves, so I shall be admiring it rather than eating it."),
        SamplePost(
            hoursAgo: 103, "A truce with the slugs, and its terms",
            "They have the hostas and I have the lettuces. Only one side has signed."),
        SamplePost(
            hoursAgo: 146, "Seed catalogue arrives; plot remains the same size",
            "I have ordered for eleven acres, which is fewer than last year."),
    ].map { $0.article(in: .plotNineteen, by: "Maud Okonkwo-Finch") }

    private static let worksHere: [SampleArticle] = [
        SamplePost(
            hoursAgo: 2, "The bug was in the one line I had marked as obviously right",
            "Three days, four theories and a new monitor. The comment is still there, as a warning."),
        SamplePost(
            hoursAgo: 7, "A shell script turns ten, and is given a second argument",
            "It was meant to last until Friday. Two teams and a hospital now depend on it."),
        SamplePost(
            hoursAgo: 28, "I searched for the error and found my own answer from 2014",
            "It was clear, patient and wrong in the same way that I was about to be."),
        SamplePost(
            hoursAgo: 47, "Notes on naming things, final, version 2, new",
            "The rule I have settled on is to say what it is. This turns out to require knowing."),
        SamplePost(
            hoursAgo: 71, "Our flaky test was right all along",
            "It failed one run in forty because the program did. We had been rerunning it for a year."),
        SamplePost(
            hoursAgo: 98, "Time zones: a short post that I will finish yesterday",
            "Store the instant, keep the place, and never schedule anything for half past one in October."),
        SamplePost(
            hoursAgo: 140, "Restoring the backup, as a way to learn whether there is one",
            "There was. It was a faithful nightly copy of an empty folder."),
    ].map { $0.article(in: .worksHere, by: "Ingrid Salcedo") }

    private static let slowLoaf: [SampleArticle] = [
        SamplePost(
            hoursAgo: 9840, "Leaving this one to rise a little longer",
            "It is not quite there. I will post again as soon as it is."),
        SamplePost(
            hoursAgo: 10200, "A starter needs only flour, water and your weekends",
            "Mine is called Gerald, and has been to two weddings because he could not be left."),
    ].map { $0.article(in: .slowLoaf, by: "Tobias Wrenfield") }

    private static let slackWater: [SampleArticle] = [
        SamplePost(
            hoursAgo: 6, "Episode 48: The woman who winds the town clock",
            "Ninety steps, twice a week, for thirty years. She has never worn a watch.",
            describing: .episode(minutes: 42)),
        SamplePost(
            hoursAgo: 54, "Episode 47: Painting the bridge, and whether it ever ends",
            "It does. He tells us about the afternoon when it did, and what they all did next.",
            describing: .episode(minutes: 37)),
        SamplePost(
            hoursAgo: 101, "Episode 46: A piano tuner listens to our theme tune",
            "We had not asked for her opinion, and have since had it seen to.", describing: .episode(minutes: 55)),
        SamplePost(
            hoursAgo: 150, "Episode 45: Night shift at the lost property office",
            "Most umbrellas, we learn, are not lost so much as released.", describing: .episode(minutes: 29)),
    ].map { $0.article(in: .slackWater, by: "Dilys Marchetti") }

    private static let nothingHappens: [SampleArticle] = [
        SamplePost(
            hoursAgo: 5, "A long day at the lighthouse",
            "Four panels: a harbour at dawn, at noon, at sunset and by night.",
            describing: .strip(of: .harbour, hoverText: "The boats are on a tight schedule.")),
        SamplePost(
            hoursAgo: 58, "The mountains think it over",
            "Four panels of mountains, which do not move.",
            describing: .strip(of: .mountains, hoverText: "To be continued, over the next forty million years.")),
        SamplePost(
            hoursAgo: 118, "Some sand changes its mind",
            "Four panels of dunes, each a little different.",
            describing: .strip(of: .dunes, hoverText: "Every grain was consulted.")),
    ].map { $0.article(in: .nothingHappens, by: "Pim Vandersloot") }
}
