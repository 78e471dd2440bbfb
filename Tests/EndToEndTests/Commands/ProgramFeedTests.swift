import Foundation
import TestSupport
import Testing

@MainActor
struct ProgramFeedTests {
    private static let address: String = "https://program.invalid/builds"
    private nonisolated static let feed: String = "<rss><channel><item><title>Build 7</title></item></channel></rss>"

    private let follower: Follower

    init() throws {
        follower = try Follower()
        try follower.home.put(Self.feed, at: "feed.xml")
        try configure("[feed Builds]\nrun = cat ~/feed.xml")
    }

    @Test func aNewSectionCanBeRefreshedByItsAddress() async throws {
        #expect(try await follower.run("refresh", Self.address).errors == "")
        #expect(try await follower.run("articles", "--following", "--json").strings("title") == ["Build 7"])
    }

    @Test func outputIsRefreshedLikeAnyFeed() async throws {
        for _ in 1...2 { #expect(try await follower.run("refresh").errors == "") }
        let listing = try await follower.run("articles", "--following", "--json")
        #expect(try listing.strings("title") == ["Build 7"] && listing.strings("source") == ["Builds"])
    }

    @Test func exportLeavesItOutAndRemoveSaysThatItComesBack() async throws {
        try await follower.run("refresh")
        #expect(try await follower.followed().isEmpty)
        #expect(try await follower.run("remove", Self.address).errors.contains("the settings have [feed builds]"))
    }

    @Test func aFailureHasTheLastLine() async throws {
        try configure("[feed builds]\nrun = sh -c 'echo Token expired >&2; exit 1'")
        let outcome = try await follower.run("refresh")
        #expect(outcome.status == 1 && outcome.errors.contains("builds (\(Self.address)): sh failed: Token expired"))
    }

    @Test func aDeletedSectionRunsNothingAndLosesNothing() async throws {
        try await follower.run("refresh")
        #expect(try await follower.run("edit", Self.address, "--folder", "Work").status == 0)
        try configure("")
        #expect(try await follower.run("refresh").errors.contains("The settings have no [feed builds]."))
        #expect(try await follower.run("sources", "--following", "--json").output.contains("Work"))
        #expect(try await follower.run("remove", Self.address).status == 0)
        #expect(try await follower.run("refresh").status == 0)
    }

    @Test func noEditLeadsToOrFromAProgram() async throws {
        try await follower.run("refresh")
        try await follower.run("add", "https://quay.example/news")
        for (feed, address) in [(Self.address, "https://a.example/"), ("quay.example/news", Self.address + "2")] {
            let outcome = try await follower.run("edit", feed, "--address", address)
            #expect(outcome.status == 1 && outcome.errors.contains("A program's feed has no address"))
        }
    }

    @Test func noRedirectTakesAProgramsFeedOver() async throws {
        let server = try LoopbackServer { request in
            guard request.target == "/old.example/rss" else { return LoopbackReply(Self.feed) }
            return .redirect(to: "https://program.invalid/builds", status: 301)
        }
        let environment = ["NEWSREEL_REPLAY": server.root]
        let list = try follower.home.put("https://old.example/rss\n", at: "urls")
        for arguments in [["import", list], ["refresh"]] {
            #expect(try await Program.run(arguments, environment, home: follower.home).status == 0)
        }
        let addresses = try await follower.run("sources", "--following", "--json").strings("url")
        #expect(addresses.sorted() == ["https://old.example/rss", Self.address])
    }

    @Test func theDoctorLooksForEachProgram() async throws {
        try configure("[feed builds]\nrun = cat SECRET\n[command later]\nrun = absent {link}")
        let outcome = try await follower.run("doctor", "--offline")
        #expect(outcome.status == 1 && !outcome.output.contains("SECRET"))
        #expect(outcome.output.contains(/ok +feed builds +runs \/usr\/bin\/cat/))
        #expect(outcome.output.contains(/FAIL +command later +absent was not found/))
    }

    private func configure(_ text: String) throws {
        try follower.home.put(text, at: ".config/newsreel/config.ini")
    }
}
