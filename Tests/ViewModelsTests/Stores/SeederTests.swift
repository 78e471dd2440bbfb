import Feeds
import Foundation
import Library
import Providers
import Reactive
import Sample
import Testing

@testable import ViewModels

@MainActor
struct SeederTests {
    private let bench = SampleBench(isSeeded: true)
    private let seed = LibrarySeed.sample

    private var library: Library { bench.container.configuration.library }

    @Test func theSampleFollowsFeedsOfEveryKindWithNothingToUndo() throws {
        bench.wait()
        let feeds = try value(of: bench.container.subscriptions.followedFeeds())
        #expect(feeds.count == seed.feeds.count && feeds.contains { $0.folders == [["Local", "Island"]] })
        #expect(feeds.filter { $0.failure != nil }.map(\.title) == ["Quay Wire"])
        #expect(try value(of: bench.container.watches.read()).map(\.text) == ["ferry"])
        #expect(bench.container.subscriptions.hasAny && !bench.container.edits.canUndo && bench.notice == nil)

        let rows = try rows(in: .following)
        #expect(rows.count > 55 && rows.allSatisfy { $0.article.author != nil })
        #expect(rows.contains { $0.article.files.first?.kind == .audio })
        let quiet = rows.filter { $0.article.source == "The Slow Loaf" }.compactMap(\.article.date).max()
        #expect(try bench.scheduler.date.timeIntervalSince(#require(quiet)) > 365 * 86_400)
    }

    @Test func everyMarkFindsItsArticle() throws {
        bench.wait()
        #expect(try rows(in: .following).count(where: \.isRead) == seed.read.count)
        #expect(try rows(in: .saved).count == 4)
        #expect(try ["animals", "later", "work"].map { try rows(in: .tag($0)).count } == [4, 4, 2])
    }

    private func rows(in scope: ArticleFilter.Scope) throws -> [ArticleRow] {
        try value(of: library.rows(matching: ArticleFilter(scope), at: .start, count: 1_000)).rows
    }

    private func value<Value>(of call: Library.Call<Value>) throws -> Value {
        var result: Result<Value, LibraryError>?
        call.runToEnd { result = $0 }
        return try #require(result).get()
    }
}
