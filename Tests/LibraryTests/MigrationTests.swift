import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library

/// Each test writes rows as format 1 had them, and opens the file.
@MainActor
struct MigrationTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test func aPasswordLeavesTheAddressAndEveryLink() throws {
        let root = "https://ann:sesame@a.example"
        let rig = try open(
            feed(1, "\(root)/f") + article(1, in: 1, link: "\(root)/1", body: "<img src=\(root)/p>") + """
                UPDATE texts SET enclosure = '\(root)/e.mp3';
                INSERT INTO saved VALUES ('1', 0, '{"id":"1","title":"T","source":"S","enclosure":"\(root)/e.mp3"}');
                """)
        #expect(try rig.feed().address.text == "https://a.example/f" && rig.feed().exported.address.text == root + "/f")

        let row = try #require(rig.rows(.feeds([FeedID(address("https://a.example/f"))])).first)
        #expect(
            [row.article.link?.text, row.article.body] == ["https://a.example/1", "<img src=https://a.example/p>"])
        #expect(row.article.enclosures == [Enclosure(link: "https://a.example/e.mp3")])
        #expect(try rig.library.wholeArticle(row.article).answer().enclosures == row.article.enclosures)
        try rig.checkIndex()
    }

    @Test func spellingsOfOneFeedBecomeOneWithTheArticlesAndFoldersOfAll() throws {
        let rig = try open(
            feed(1, "http://a.example/f") + feed(2, "https://a.example/f") + feed(3, "https://A.example/f")
                + article(1, in: 1) + article(2, in: 3) + """
                    INSERT INTO folders VALUES (1, 'One' || char(31)), (3, 'Two' || char(31));
                    UPDATE feeds SET given_title = 'Mine' WHERE id = 3;
                    """)
        let feeds = try rig.library.feeds().answer()
        #expect(
            feeds.map(\.listed) == [
                ListedFeed(address: try address("https://A.example/f"), title: "Mine", folders: [["One"], ["Two"]])
            ])
        #expect(feeds.map(\.unread) == [2])
        #expect(try rig.rows(.following).map(\.article.source) == ["Mine", "Mine"])
    }

    @Test func twoAccountsAtOneAddressStayTwo() throws {
        let accounts = ["https://ann:one@a.example/f", "https://bob:two@a.example/f"]
        let rig = try open(feed(1, accounts[0]) + feed(2, accounts[1]))
        #expect(try rig.library.feeds().answer().map(\.exported.address.text) == accounts)
    }

    @Test func aPasswordThatARedirectLostIsTakenFromTheFirstAddress() throws {
        let rig = try open(
            feed(1, "https://ann:sesame@a.example/f") + "UPDATE feeds SET address = 'https://a.example/g'")
        #expect(try rig.feed().exported.address.text == "https://ann:sesame@a.example/g")
    }

    @Test func authorsAreIndexed() throws {
        let rig = try open(feed(1, "https://a.example/f") + article(1, in: 1) + "UPDATE texts SET author = 'Pereira'")
        #expect(try rig.rows(search: "pereira").count == 1)
        try rig.checkIndex()
    }

    @Test func aDroppedArticleIsKeptFromItsFeedsLastAnswer() throws {
        let lastAnswer = Rig().clock.date.timeIntervalSince1970
        let rig = try open(
            feed(1, "https://a.example/f") + article(1, in: 1)
                + "UPDATE listings SET is_dropped = TRUE; UPDATE feeds SET last_success = \(lastAnswer)")
        try rig.publish([])
        #expect(try rig.rows().count == 1)
        rig.wait(days: 90)
        try rig.publish([])
        #expect(try rig.rows().isEmpty)
    }

    @Test func whatWasPrunedComesBackRead() throws {
        let rig = try open("INSERT INTO pruned VALUES (\(digest(of: "news.example/Old")))")
        try rig.publish([.article("Old")])
        #expect(try rig.readTitles() == ["Old"])
    }

    private func open(_ script: String) throws -> Rig {
        let url = folder.url.appending(path: "library.sqlite")
        let format1 = Schema(migrations: Array(Schema.current.migrations.prefix(1)))
        try LibraryFile(url, schema: format1).open().database.run(script: script)
        return Rig(file: url)
    }

    private func feed(_ id: Int, _ address: String) -> String {
        """
        INSERT INTO feeds (id, key, address, host, is_followed) VALUES (\(id), '\(address)', '\(address)', 'a.example', TRUE);
        INSERT INTO feed_keys VALUES ('\(address)', \(id));
        """
    }

    private func article(_ id: Int, in feed: Int, link: String = "", body: String = "") -> String {
        """
        INSERT INTO texts (number, word_count, title, link, opening) VALUES (\(id), 0, 'T', '\(link)', '\(body)');
        INSERT INTO stories VALUES (\(id), NULL, FALSE, 'a.example', \(feed), FALSE, \(id), '\(id)');
        INSERT INTO listings VALUES (\(feed), \(id), 'a.example', 0, FALSE, NULL, NULL, 0, 0, 0, NULL);
        """
    }
}
