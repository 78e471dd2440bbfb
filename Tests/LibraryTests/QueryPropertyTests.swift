import Feeds
import Foundation
import Reactive
import Search
import TestSupport
import Testing

@testable import Library

/// Any query is accepted, and gives the rows that a plain filter does.
@MainActor
struct QueryPropertyTests {
    private typealias Record = InventedLibrary.Record

    private static let noise: [String] = [
        " ", " ", " ", " ", " OR ", " OR ", "OR", " -", "-", "(", "(", " -(", ")", ")", "\"", "”", ":", "*", "'", "\\",
        "\0",
        "%", "^", "¶", "«", "»", "¤audio", "\u{301}", "東", "NOT", "AND", "NEAR", "har", "ferry", "quay", "n1", "ann",
        "l",
        " source:", " folder:", " author:", " title:", " tag:", " is:", " has:", " since:", " before:", "unread ",
        "read ",
        "saved ", "audio ", "3d ", "99999999999999999999w ", "0001-01-01 ", "9999-12-31 ",
    ]

    /// The sizes lead the library to each of its ways of answering.
    @Test(arguments: [(60, 400), (330, 120), (1_600, 30)])
    func generatedQueries(size: Int, count: Int) throws {
        var random = SeededGenerator(seed: UInt64(size))
        let invented = try InventedLibrary(size: size, using: &random)
        for _ in 0..<count {
            let query = InventedQuery.random(
                depth: random.number(in: 0...3), now: invented.rig.clock.date, using: &random)
            try check(query, in: invented, using: &random)
        }
        try invented.rig.checkIndex()
    }

    @Test func randomText() throws {
        var random = SeededGenerator(seed: 1)
        let invented = try InventedLibrary(size: 40, using: &random)
        let huge = ["(", "-(har OR tag:l ", "\"a ", "source:q OR ", "9"].map { String(repeating: $0, count: 3_000) }
        for text in huge + (0..<600).map({ random.text(of: Self.noise, count: 1...(2 + $0 / 10)) }) {
            try check(InventedQuery(noise: text, now: invented.rig.clock.date), in: invented, using: &random)
        }
    }

    @Test(arguments: [["har"], ["folder:l"], ["source:q", "-title:h", "folder:l", "tag:l"]])
    func theDeepestQueryFitsInSQLite(terms: [String]) throws {
        var random = SeededGenerator(seed: 2)
        let invented = try InventedLibrary(size: 20, using: &random)
        let levels = (0..<12).map { "\(terms[$0 % terms.count]) OR \(terms[($0 + 1) % terms.count]) -(" }
        let query = InventedQuery(noise: levels.joined(), now: invented.rig.clock.date)
        for _ in 0..<10 {
            try check(query, in: invented, using: &random)
        }
        try invented.rig.library.setMuted(true, .query(query.text)).answer()
        try invented.rig.library.markAllRead(ArticleFilter(.folder(["Local"]), query: Query(query.text))).answer()
        #expect(try invented.rig.rows().map(\.id) == invented.records.filter { !query.finds($0) }.map(\.id))
        #expect(try invented.rig.library.feeds().answer().count == InventedLibrary.feeds.count)
    }

    @Test func aMutedQueryHidesWhatItFindsFromRowsAndCounts() throws {
        var random = SeededGenerator(seed: 3)
        let invented = try InventedLibrary(size: 60, using: &random)
        let (library, now) = (invented.rig.library, invented.rig.clock.date)
        for _ in 0..<60 {
            let mutes = (0..<2).map { _ in InventedQuery.random(depth: 1, now: now, using: &random) }
            let undos = try mutes.map { try library.setMuted(true, .query($0.text)).answer() }
            let isShown = { (record: Record) in !mutes.contains { $0.finds(record) } }
            for query in [InventedQuery(text: "") { _ in true }, .random(depth: 1, now: now, using: &random)] {
                try check(query, in: invented, unless: { !isShown($0) }, using: &random)
            }
            let unread = invented.records.filter { isShown($0) && !$0.isRead }
            let counts = try library.feeds().answer().map(\.unread)
            #expect(counts == InventedLibrary.feeds.map { feed in unread.count { $0.feeds.contains(feed) } })
            let fromWeb = try library.rows(for: invented.records.map(invented.article)).answer()
            #expect(fromWeb.map(\.id) == invented.records.filter(isShown).map(\.id), "\(mutes.map(\.text))")
            for undo in undos { try library.undo(undo).answer() }
        }
    }

    /// Checks the count, both ends, a window in the middle and marking all, under a random scope, order and filter.
    private func check(
        _ query: InventedQuery, in invented: InventedLibrary, unless isMuted: (Record) -> Bool = { _ in false },
        using random: inout SeededGenerator
    ) throws {
        let library = invented.rig.library
        let (scope, isInScope) = random.pick(try Self.scopes())
        var filter = ArticleFilter(scope, query: Query(query.text))
        filter.order = random.pick([.newestFirst, .oldestFirst])
        filter.unreadSince = random.pick([nil, nil, .distantFuture])
        var expected = invented.records.filter { record in
            isInScope(record) && (filter.unreadSince == nil || !record.isRead) && query.finds(record)
                && (scope == .saved || !isMuted(record))
        }
        if filter.order == .oldestFirst { expected.reverse() }

        let comment: Comment = "\(query.text.prefix(300)) in \(scope)"
        let read = { (anchor: WindowAnchor) in try library.rows(matching: filter, at: anchor, count: 12).answer().rows }
        let count = ArticleCount(total: expected.count, unread: expected.count { !$0.isRead })
        #expect(try library.count(matching: filter).answer() == count, comment)
        #expect(try read(.end).map(\.id) == expected.suffix(12).map(\.id), comment)
        let first = try read(.start)
        #expect(first.map(\.id) == expected.prefix(12).map(\.id), comment)
        #expect(first.map(\.tags) == expected.prefix(12).map { $0.tags.sorted() }, comment)
        if expected.count >= 24, let middle = first.last?.position {
            let above = filter.order == .newestFirst ? 6 : 5
            #expect(try read(.around(middle)).map(\.id) == expected.dropFirst(11 - above).prefix(12).map(\.id), comment)
        }

        let unreadInAll = { try library.count(matching: ArticleFilter(.everything)).answer().unread }
        let before = try unreadInAll()
        let undo = try library.markAllRead(filter).answer()
        if scope != .saved { #expect(try before - unreadInAll() == count.unread, comment) }
        try library.undo(undo).answer()
    }

    private static func scopes() throws -> [(ArticleFilter.Scope, (Record) -> Bool)] {
        let feeds = InventedLibrary.feeds
        let watched = Query("harb OR source:quay")
        return [
            (.everything, { _ in true }), (.everything, { _ in true }),
            (.following, { $0.feeds.contains(where: \.isFollowed) }),
            (.folder(["Local"]), { $0.feeds.contains(where: feeds.prefix(2).contains) }),
            (.feeds([FeedID(try listed(feeds[3].host).address)]), { $0.feeds.contains(feeds[3]) }),
            (.saved, { $0.isSaved }), (.tag("later"), { $0.tags.contains("later") }),
            (.watch(FeedID(named: "none"), watched), InventedQuery(noise: watched.text, now: .distantPast).finds),
        ]
    }
}
