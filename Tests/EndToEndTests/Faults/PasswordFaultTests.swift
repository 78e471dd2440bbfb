import Foundation
import TestSupport
import Testing

@MainActor
struct PasswordFaultTests {
    @Test func onlyExportPrintsAPasswordAndItSaysSo() async throws {
        let subscriber = try Subscriber()
        let feed = try #require(Newsroom.desks(0..<1).first).replacing("://", with: "://ann:sesame42@")
        let missing = "https://ann:sesame42@missing.example/feed"
        let commands = [
            ["add", feed], ["add", missing], ["add", "ftp://ann:sesame42@a.example"], ["--offline", "add", feed],
            ["import", "-"], ["refresh"], ["sources", "--following", "--json"], ["articles", "--following", "--json"],
            ["articles", "--source", feed], ["parse", missing], ["read", missing], ["remove", missing],
            ["remove", missing], ["doctor"],
        ]
        for command in commands {
            let outcome = try await subscriber.run(command, input: "\(missing)\nfilter:tidy:\(missing)")
            #expect(!(outcome.output + outcome.errors).contains("sesame42"), "\(command)")
        }

        let export = try await subscriber.run(["export"])
        #expect(export.output.contains(feed) && export.errors.contains("the password of 1 feed"))
    }

    @Test func parseLeavesOutAPasswordThatTheFeedRepeats() async throws {
        let subscriber = try Subscriber()
        let item = "<item><title>Tides</title><link>https://ann:sesame42@club.example/1</link></item>"
        subscriber.newsroom.serve(LoopbackReply("<rss><channel>\(item)</channel></rss>"), at: "club.example/feed")
        let outcome = try await subscriber.run(["parse", "https://ann:sesame42@club.example/feed"])
        #expect(outcome.output == "\tTides\thttps://club.example/1\n")
    }

    @Test func theAdviceOnSpellingAPasswordIsNotTakenForOne() async throws {
        let outcome = try await Subscriber().run(["add", "https://ann:sesame#42@club.example/feed"])
        #expect(outcome.errors.contains("write @ / # ? as %40 %2F %23 %3F") && !outcome.errors.contains("sesame"))
    }
}
