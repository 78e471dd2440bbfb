import Feeds
import Foundation
import Reactive
import Testing

@testable import Library

@MainActor
struct CountTests {
    let rig: Rig = Rig()

    @Test func keptCountsAgreeWithTheListsAfterEveryKindOfChange() throws {
        let library = rig.library
        let (first, second) = (try listed("a.example", folders: [["News"]]), try listed("b.example"))
        let fuller = Item.article("Shared", body: "A much fuller text than the other feed has")
        let changes: [() throws -> Any] = [
            { try library.follow([first]).answer() },
            {
                try rig.publish(
                    [.article("One"), .article("Two"), .article("Ferry"), .article("Shared")], at: "a.example")
            },
            { try rig.publish([.article("Three"), fuller, .article("Two")], at: "b.example") },
            { try rig.store([Article(id: "row", title: "Row", source: "Wire"), rig.article("Three")], in: "wire") },
            { try rig.markRead("One") },
            { rig.wait(days: 1) },
            { try rig.markRead("Shared") },
            { try library.setSaved(true, Article(id: "loose", title: "Loose", source: "Web")).answer() },
            { try library.setSaved(true, rig.article("Ferry")).answer() },
            { try library.setMuted(true, .word("ferry")).answer() },
            { try library.setMuted(true, .source("B.EXAMPLE")).answer() },
            { try library.follow([listed("b.example", title: "Renamed")]).answer() },
            { try library.setMuted(false, .word("ferry")).answer() },
            { try library.undo(library.markAllRead(ArticleFilter(.following)).answer()).answer() },
            { try rig.publish([.article("Four")], at: "a.example") },
            { rig.wait(days: 100) },
            { try rig.refresh("a.example") },
            { try library.markAllRead(ArticleFilter(.folder(["News"]))).answer() },
            { try library.unfollow(first.address).answer() as Any },
            {
                try library.writer.queue.perform(.write) { database in
                    try FeedTable(database: database).move(1, to: second.address)
                }.get()
            },
        ]
        let since = rig.clock.date + 60
        for (step, change) in changes.enumerated() {
            _ = try change()
            try expectCountsToAgreeWithLists(since: since, step: step)
        }
    }

    private func expectCountsToAgreeWithLists(since: Date, step: Int) throws {
        let feeds = try rig.library.feeds().answer()
        for feed in feeds {
            #expect(try feed.unread == rig.rows(.feeds([feed.id])).count { !$0.isRead }, "step \(step)")
        }
        let scopes: [ArticleFilter.Scope] = [
            .everything, .following, .folder(["News"]), .feeds([FeedID(named: "wire")]),
        ]
        for scope in scopes + feeds.map({ .feeds([$0.id]) }) {
            for filter in [ArticleFilter(scope), ArticleFilter(scope, unreadSince: since)] {
                let rows = try rig.library.rows(matching: filter, at: .start, count: 100).answer().rows
                let expected = ArticleCount(total: rows.count, unread: rows.count { !$0.isRead })
                #expect(try rig.library.count(matching: filter).answer() == expected, "step \(step)")
            }
        }
    }
}
