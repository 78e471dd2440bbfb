import Feeds
import Reactive
import TestSupport
import Testing

@testable import Library

/// However a publisher behaves, each post is one article with its latest words, and is read only if the user read it.
@MainActor
struct IdentityPropertyTests {
    @Test(arguments: InventedPublisher.IDStyle.allCases, InventedPublisher.LinkStyle.allCases)
    func eachPostStaysOneArticleWithItsMarks(ids: InventedPublisher.IDStyle, links: InventedPublisher.LinkStyle) throws
    {
        for seed: UInt64 in 1...3 {
            let rig = Rig()
            var publisher = InventedPublisher(seed: seed, idStyle: ids, linkStyle: links)
            var random = SeededGenerator(seed: seed)
            var read: Set<String> = []
            var items: [Item] = []

            for day in 1...12 {
                rig.wait(days: 1)
                let oldCount = publisher.posts.count
                items = publisher.nextEdition(on: rig.clock.date)
                let report = try rig.publish(items, at: "a.example")
                try #require(report.newArticles == publisher.posts.count - oldCount, "seed \(seed), day \(day)")

                let rows = try rig.rows()
                let expected = publisher.posts.reversed().map { [$0.title, $0.text] }
                try #require(
                    rows.map { [$0.article.title, $0.article.body ?? ""] } == expected, "seed \(seed), day \(day)")
                try #require(Set(rows.filter(\.isRead).map(name)) == read, "seed \(seed), day \(day)")

                let row = try #require(rows.randomElement(using: &random))
                try rig.library.setRead(true, row.article).answer()
                read.insert(name(of: row))
            }
            try rig.checkIndex()

            // This is what is left of a library after damage.
            try rig.run(
                script: "DELETE FROM listings; DELETE FROM stories; INSERT INTO search (search) VALUES ('delete-all')")
            try rig.publish(items, at: "a.example")
            let listed = publisher.posts.filter(\.isListed).map(\.name)
            #expect(try Set(rig.rows().filter(\.isRead).map(name)) == read.intersection(listed), "seed \(seed)")
        }
    }

    private func name(of row: ArticleRow) -> String {
        row.article.body?.cut(at: " ").before ?? ""
    }
}
