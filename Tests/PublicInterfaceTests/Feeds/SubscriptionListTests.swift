import Feeds
import Foundation
import Testing

struct SubscriptionListTests {
    private let address: WebAddress

    init() throws {
        address = try #require(WebAddress("https://quay.example/feed"))
    }

    @Test func aListSurvivesOPML() throws {
        let site = address.resolving("/")
        let feed = ListedFeed(address: address, title: "Quay News", site: site, folders: [["Coast", "Towns"]])
        let opml: String = SubscriptionList(feeds: [feed]).opml
        let read = try #require(SubscriptionList(data: Data(opml.utf8)).feeds.first)
        #expect(read.address == address && read.title == "Quay News")
        #expect(read.site == site && read.folders == [["Coast", "Towns"]])
    }

    @Test func whatCannotBeUsedIsNamed() throws {
        let list = try SubscriptionList(data: Data("\(address)\nexec:tides\n".utf8))
        #expect(list.feeds == [ListedFeed(address: address)])
        let skipped: SubscriptionList.Skipped = try #require(list.skipped.first)
        #expect(skipped.line == 2 && skipped.text == "exec:tides" && skipped.reason.contains("runs a program"))
    }

    @Test func aListAndItsEntriesCanBeChanged() throws {
        let list = try SubscriptionList(data: Data("\(address)\nexec:tides\n".utf8))
        var feed = try #require(list.feeds.first)
        (feed.address, feed.title, feed.site, feed.folders) = (address, "Quay", address, [["Coast"]])
        var skipped = try #require(list.skipped.first)
        (skipped.line, skipped.text, skipped.reason) = (nil, "tides", "it is unknown")
        var copy = list
        (copy.feeds, copy.skipped) = ([feed], [skipped])
        #expect(isDistinctValue(feed, from: list.feeds[0]) && isDistinctValue(skipped, from: list.skipped[0]))
        #expect(isDistinctValue(copy, from: list))
    }

    @Test func otherDocumentsAreRefusedWithATypedError() {
        do {
            _ = try SubscriptionList(data: Data("{}".utf8))
            Issue.record("JSON was taken for a list.")
        } catch {
            #expect(error.message.hasPrefix("It is JSON"))
        }
    }
}
