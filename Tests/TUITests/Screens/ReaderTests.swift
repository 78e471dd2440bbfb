import TestSupport
import Testing

@testable import TUI

/// A reader who opens the one item of a feed.
@MainActor
struct ReaderTests {
    private let network: FaultyNetwork = FaultyNetwork()

    private var pageRequestCount: Int { network.requests.count { $0.host == "posts.example" && $0.path == "/1" } }

    private func open(_ item: String) -> User {
        let link = "<link>https://posts.example/1</link>"
        network.answers["notes.example"] = (
            200, "<rss><channel><title>Notes</title><item>\(link)\(item)</item></channel></rss>"
        )
        network.answers["posts.example"] = (403, "")
        let user = User(transport: network.connect)
        user.type("anotes.example")
        user.press(.enter)
        user.wait(.seconds(5))
        user.wait()
        user.press(.enter)
        user.wait()
        return user
    }

    @Test(arguments: ["A heron stood here.", "A heron stood here. " + String(repeating: "It waited. ", count: 12)])
    func aPostWithNoTitleIsShownOnceAndNotFetched(text: String) {
        let user = open("<description>\(text)</description>")
        #expect(user.screen.ranges(of: "A heron stood here.").count == 1)
        #expect(pageRequestCount == 0 && !user.sees("403"))
    }

    @Test func releaseNotesAreFetchedOnlyOnRequest() {
        let user = open("<title>v1.2</title><content:encoded>Mends a crash.</content:encoded>")
        #expect(user.sees("Mends a crash.") && pageRequestCount == 0)
        user.press("r")
        user.wait()
        #expect(pageRequestCount == 1 && !user.sees("✗"))
    }

    @Test func aBlurbWhosePageFailsIsNoError() {
        let user = open("<title>Plan</title><description>The council met on Monday.</description>")
        #expect(user.sees("Nothing more came from its page.") && user.sees("403") && !user.sees("✗"))
    }

    @Test func filesAndCommentsAreShownAndListed() {
        let user = open(
            """
            <title>Episode</title><description>Notes.</description><comments>https://forum.example/1</comments>
            <enclosure url="https://cdn.example/e.mp3" type="audio/mpeg" length="38400000"/>
            <enclosure url="https://cdn.example/e.pdf" length="1250"/><itunes:duration>42:10</itunes:duration>
            """)
        #expect(user.sees("Notes · audio, 42 min") && user.sees("audio/mpeg · 42 min · 38 MB") && user.sees("1.2 kB"))
        #expect(user.sees("Attached  https://cdn.example/e.pdf") && user.sees("Comments  https://forum.example/1"))
        user.press("L", "G", "y")
        #expect(user.terminal.clipboard == "https://forum.example/1")
    }

    @Test func manyFilesLeaveRoomForTheText() {
        let folder = "https://cdn.example/" + String(repeating: "long/", count: 20)
        let files = (1...8).map { "<media:content url='\(folder)\($0).mp4' type='video/mp4' duration='3600'/>" }
        let user = open("<title>Talk</title><description>On knots.</description>" + files.joined())
        let above = user.screen.split(separator: "On knots.").first ?? ""
        #expect(user.sees("On knots.") && above.ranges(of: "… · video/mp4 · 1 h").count == 3 && !user.sees("0 min"))
        #expect(user.screen.ranges(of: "Attached").count == 8)
    }

    /// With no browser, opening a link copies it.
    @Test(arguments: [("3", "/3"), ("9", "/9"), ("10", "/10"), ("12", "/12"), ("15", "/5"), ("1", nil), ("0", nil)])
    func aLinkIsOpenedByItsNumber(digits: String, path: String?) {
        let addresses = (1...12).map { "https://links.example/\($0)" }
        let user = open("<title>Links</title><description>\(addresses.joined(separator: " "))</description>")
        user.type("L" + digits)
        #expect(user.terminal.clipboard == path.map { "https://links.example" + $0 } && user.sees("links.example"))
    }

    @Test(arguments: [[Key.down, .enter], ["L", "y"]])
    func aMagnetAddressIsCopied(keys: [Key]) {
        let user = open("<title>Release</title><enclosure url='magnet:?xt=urn:btih:00'/>")
        for key in keys { user.press(key) }
        #expect(user.terminal.clipboard == "magnet:?xt=urn:btih:00")
    }

    @Test func aPicturesHoverTextIsShown() {
        let user = open(
            "<title>Comic</title><description><img src='/1.png' alt='Knots' title='The joke.'/></description>")
        #expect(user.sees("Knots") && user.sees("The joke.") && pageRequestCount == 0)
    }
}
