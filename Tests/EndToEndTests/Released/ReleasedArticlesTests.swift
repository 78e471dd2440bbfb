import Feeds
import Foundation
import TestSupport
import Testing

/// The subscriptions, articles, marks and mutes of a released library.
@MainActor
struct ReleasedArticlesTests {
    private static let unread: [String] = [
        "Old crane will lift a café", "Bakers of Łódź visit", "Storm closes the coast road", "Spring tide on Sunday",
    ]

    @Test func subscriptionsKeepTheirTitlesAndFolders() async throws {
        let feeds = try await SubscriptionList(data: Data(ReleasedLibrary().run("export").output.utf8)).feeds
        let lines = feeds.map { "\($0.address) \($0.title ?? "") \($0.folders.map { $0.joined(separator: " > ") })" }
        #expect(
            lines.sorted() == [
                #"https://beds.example/feed My Allotment ["Garden", "Weekend"]"#,
                #"https://gossip.example/feed Daily Gossip []"#,
                #"https://mill.example/feed Old Mill []"#,
                #"https://quay.example/news Quay News ["Coast > Towns"]"#,
                #"https://tides.example/feed Tide Tables ["Coast"]"#,
            ])
    }

    @Test func articlesKeepTheirDatesSourcesAndLinks() async throws {
        #expect(
            try await ReleasedLibrary().run("articles", "--following").lines == [
                "2024-03-09T08:00:00Z\tQuay News\tFerry fares rise\thttps://quay.example/fares",
                "2024-03-08T08:00:00Z\tQuay News\tOld crane will lift a café\thttps://quay.example/crane",
                "2024-03-06T08:00:00Z\tQuay News\tBakers of Łódź visit\thttps://quay.example/bakers",
                "2024-03-05T08:00:00Z\tQuay News\tStorm closes the coast road\thttps://quay.example/storm",
                "2024-03-04T08:00:00Z\tMy Allotment\tPruning pears\thttps://beds.example/pears",
                "2024-03-03T08:00:00Z\tMy Allotment\tSlugs and copper\thttps://beds.example/slugs",
                "2024-03-02T08:00:00Z\tTide Tables\tSpring tide on Sunday\t",
            ])
    }

    /// A search of everything asks the index, where one of a short list would read the stories.
    @Test(arguments: ["lodz", "quin", #""quince buns""#])
    func articlesCanBeSearched(text: String) async throws {
        #expect(try await ReleasedLibrary().titles("--offline", "--search", text) == ["Bakers of Łódź visit"])
    }

    /// The storm is Quay News's story too.
    @Test func aFeedThatMovedIsKnownByItsOldAddress() async throws {
        let titles = try await ReleasedLibrary().titles("--offline", "--source", "https://old.example/tides")
        #expect(titles == ["Storm closes the coast road", "Spring tide on Sunday"])
    }

    @Test func aFailingFeedKeepsItsCause() async throws {
        let terminal = try ReleasedLibrary().open("--offline")
        try await terminal.wait(for: "1 source failed")
        terminal.send("!")
        try await terminal.wait(forEach: "Old Mill", "status 410")
    }

    /// The ferry was marked alone, and the allotment's two stories all at once.
    @Test func whatWasMarkedIsRead() async throws {
        let library = try ReleasedLibrary()
        #expect(try await library.titles("--following", "--unread") == Self.unread)
        try await library.open("--offline").wait(for: "Following 4")
    }

    /// The night boat was pruned unread, and the tide has no link to be known by.
    @Test func aRefreshKnowsTheStoriesThatItHasSeen() async throws {
        let library = try ReleasedLibrary(serving: [
            "quay.example/news": """
            <rss><channel><title>Quay News</title>
            <item><title>Ferry fares rise</title><link>https://quay.example/fares</link></item>
            <item><title>Night boat returns</title><link>https://quay.example/boat</link></item>
            </channel></rss>
            """,
            "tides.example/feed": """
            <rss><channel><title>Tide Tables</title>
            <item><title>Spring tide on Monday</title><guid isPermaLink="false">tide-1</guid>
            <pubDate>Sat, 02 Mar 2024 08:00:00 GMT</pubDate></item>
            </channel></rss>
            """,
        ])
        try await library.run("refresh")
        let request = try #require(library.server.requests.first { $0.target == "/quay.example/news" })
        #expect(request.headers["If-None-Match"] == #""quay-2""#)

        let all = try await library.titles("--following")
        let unread = try await library.titles("--following", "--unread")
        #expect(all.filter { $0.hasPrefix("Spring tide") } == ["Spring tide on Monday"])
        for title in ["Ferry fares rise", "Night boat returns"] {
            #expect(all.count { $0 == title } == 1 && !unread.contains(title))
        }
    }

    /// Attic Notes is no longer followed.
    @Test func savedArticlesAreWholeCopies() async throws {
        let library = try ReleasedLibrary()
        #expect(
            try await library.run("articles", "--saved").lines == [
                "2024-03-11T08:00:00Z\tAttic Notes\tA box of maps\thttps://attic.example/maps",
                "2024-03-08T08:00:00Z\tQuay News\tOld crane will lift a café\thttps://quay.example/crane",
            ])

        let terminal = try library.open("--offline")
        try await terminal.turnToPreviousChoice(named: "Saved")
        try await terminal.wait(for: "A box of maps")
        terminal.press(.enter)
        try await terminal.wait(
            forEach: "Hal Brook", "https://attic.example/maps.mp3", "The oldest shows an island that never was.")
        // The summary opens as the body does, but has only half of the gulls.
        try await terminal.wait(until: "the whole body shows") { $0.text.ranges(of: "gulls").count == 22 }
    }

    /// The story shows once the mute is lifted, which proves that it was stored and hidden.
    @Test(arguments: [("the word “lottery”", "lottery", "Lottery results"), ("Daily Gossip", "Gossip", "Mayor seen")])
    func aMuteHidesItsStoryUntilItIsLifted(mute: String, typed: String, title: String) async throws {
        let terminal = try ReleasedLibrary().open("--offline")
        try await terminal.wait(for: "Ferry fares rise")
        #expect(!terminal.text.contains(title))
        terminal.send("x")
        try await terminal.wait(for: "Unmute \(mute)")
        terminal.send(typed)
        try await terminal.wait(for: "› \(typed)")
        if !terminal.text.contains("▌ Unmute \(mute)") { terminal.press(.down) }
        try await terminal.wait(for: "▌ Unmute \(mute)")
        terminal.press(.enter)
        try await terminal.wait(for: "Following 5")
        terminal.send("g")
        try await terminal.wait(for: title)
    }

    @Test func theWatchKeepsItsWordsAndItsStory() async throws {
        let terminal = try ReleasedLibrary().open("--offline")
        try await terminal.wait(for: "“lighthouse”")
        terminal.send("[[")
        try await terminal.wait(forEach: "[“lighthouse” 1]", "Lighthouse gets a new lens", "Far Meridian")
    }
}
