import Foundation
import TestSupport
import Testing

@MainActor
struct FollowingTests {
    private let follower: Follower

    init() throws {
        follower = try Follower()
    }

    @Test func addFindsAHomePagesFeedAndFetchesIt() async throws {
        let added = try await follower.run("add", "quay.example")
        #expect(added.output == "Following Quay News (https://quay.example/news): 2 new articles.\n")
        #expect(added.status == 0 && added.errors == "")

        let again = try await follower.run("add", "http://quay.example/news")
        #expect(again.output.hasPrefix("Already following Quay News"))
        #expect(try await follower.followed() == ["https://quay.example/news"])

        let file = follower.home.folder.appending(path: ".local/share/newsreel/library.sqlite")
        #expect(FileManager.default.fileExists(atPath: file.path))
    }

    @Test func addFollowsTheLikeliestFeedAndMentionsTheOthers() async throws {
        let added = try await follower.run("add", "github.com/ann/tides")
        #expect(added.output == "Following Tides (https://github.com/ann/tides/releases.atom): 2 new articles.\n")
        #expect(added.status == 0 && added.errors.contains("\n  Tags (https://github.com/ann/tides/tags.atom)\n"))
    }

    @Test func anAccountIsAddedAndRemovedByItsName() async throws {
        try await follower.run("add", "@ann@social.example")
        #expect(try await follower.followed() == ["https://social.example/@ann.rss"])
        try await follower.run("remove", "@ann@social.example")
        #expect(try await follower.followed() == [])
    }

    @Test func addReachesABareLoopbackAddressOverHTTP() async throws {
        let address = follower.server.root + "/local"
        try await follower.run("add", String(address.dropFirst("http://".count)))
        #expect(try await follower.followed() == [address])
    }

    @Test(arguments: [("bare.example", "names no feed"), ("gone.example", "404"), ("two words", "not a web address")])
    func addSaysWhyItCannot(typed: String, cause: String) async throws {
        let outcome = try await follower.run("add", typed)
        #expect(outcome.status == 1 && outcome.errors.contains(cause))
        #expect(try await follower.followed() == [])
    }

    @Test(arguments: ["quay.example", "feed://quay.example/news", "old.example/rss"])
    func removeTakesWhatAddTook(typed: String) async throws {
        try await follower.run("add", typed)
        let outcome = try await follower.run("remove", typed)
        #expect(outcome.status == 0 && outcome.output.hasPrefix("Stopped following Quay"))
        #expect(try await follower.followed() == [])
    }

    @Test func removeDoesNotGuess() async throws {
        let both = ["https://quay.example/news", "https://quay.example/sport"]
        try await follower.run("import", "-", input: both.joined(separator: "\n"))

        let ambiguous = try await follower.run("remove", "quay.example")
        #expect(ambiguous.status == 1 && both.allSatisfy { ambiguous.errors.contains($0) })
        let unknown = try await follower.run("remove", "gone.example")
        #expect(unknown.status == 1 && unknown.errors.contains("gone.example is not followed"))
        #expect(try await follower.followed() == both)
    }

    @Test(arguments: ["add", "remove", "import"])
    func theOperandIsRequired(command: String) async throws {
        #expect(try await follower.run(command).status == 2)
    }

    @Test func demoAndOfflineTouchNeitherNetworkNorDisk() async throws {
        let demo = try await follower.run("add", "off-by-one.example", "--demo")
        #expect(demo.output.hasPrefix("Following Off by One") && demo.errors.contains("SAMPLE"))
        for outcome in try await [
            follower.run("add", "quay.example", "--offline"), follower.run("refresh", "--offline"),
        ] {
            #expect(outcome.status == 1 && outcome.errors.contains("--offline"))
        }
        #expect(follower.server.connectionCount == 0)
        #expect(try FileManager.default.contentsOfDirectory(atPath: follower.home.folder.path) == [])
    }
}
