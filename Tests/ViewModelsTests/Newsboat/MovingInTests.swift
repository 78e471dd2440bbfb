import Desktop
import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Library
@testable import ViewModels

@MainActor
struct MovingInTests {
    private let folder: TemporaryFolder
    private let bench: SampleBench

    init() throws {
        folder = try TemporaryFolder()
        bench = SampleBench(home: HomeFolder(environment: ["HOME": folder.url.path]))
    }

    @Test(arguments: [
        (".newsboat", ".newsboat", "~/.newsboat/"), (".newsboat", ".newsboat", "~/.newsboat/cache.db"),
        (".config/newsboat", ".local/share/newsboat", "~/.config/newsboat"),
        (".config/newsboat", ".local/share/newsboat", "~/.local/share/newsboat"),
        (".config/newsboat", ".local/share/newsboat", "~/.local/share/newsboat/cache.db"),
    ])
    func anyOfNewsboatsPlacesBringsEverything(lists: String, articles: String, typed: String) throws {
        try write(lists: lists, articles: articles)
        let prompt = submit(typed)
        #expect(bench.notice == "Added 2 articles (1 unread), saved 1 flagged.")
        #expect(
            prompt.imported?.list.skipped.map(\.text) == [
                "1 setting to paste", "color", "1 article of https://gone.example/rss", "keeping articles for ever",
            ])
        #expect(feeds.map(\.title) == ["Quay News"] && feeds.map(\.folders) == [[["local"]]])
        #expect(feeds.map(\.options.isHidden) == [true] && watches.map(\.text) == ["is:unread"])
    }

    @Test func aWatchThatWasRemovedStaysAway() throws {
        try write(lists: ".newsboat", articles: ".newsboat")
        submit("~/.newsboat")
        let (library, shelf) = (bench.container.configuration.library, bench.container.watches.shelf)
        library.setKept(false, try #require(watches.first), on: shelf).runToEnd { _ in }
        submit("~/.newsboat")
        #expect(watches.isEmpty && bench.notice == "Added 0 articles, had 2 already.")
    }

    @Test func aCacheAloneNamesItsOwnFeeds() throws {
        try write(lists: "elsewhere", articles: "copy")
        submit("~/copy/cache.db")
        #expect(feeds.map(\.title) == ["gone.example", "Quay News"])
    }

    @Test func aDamagedCacheChangesNothing() throws {
        try write(lists: ".newsboat", articles: ".newsboat")
        try Data(repeating: 7, count: 4_096).write(to: folder.url.appending(path: ".newsboat/cache.db"))
        guard case .refused(let error) = submit("~/.newsboat").state else { throw Untranslatable("it was accepted") }
        #expect(error.message?.contains("cache.db cannot be imported. It is damaged") == true)
        #expect(feeds.isEmpty && watches.isEmpty)
    }

    private var feeds: [StoredFeed] { read(bench.container.subscriptions.followedFeeds()) }
    private var watches: [Watch] { read(bench.container.watches.read()) }

    private func read<Value>(_ call: Library.Call<[Value]>) -> [Value] {
        var values: [Value] = []
        call.runToEnd { values = (try? $0.get()) ?? [] }
        return values
    }

    @discardableResult
    private func submit(_ text: String) -> AddSourceViewModel {
        let prompt = bench.container.makeAddSource()
        prompt.text = text
        prompt.submit()
        bench.wait()
        return prompt
    }

    private func write(lists: String, articles: String) throws {
        for name in [lists, articles] {
            try FileManager.default.createDirectory(
                at: folder.url.appending(path: name), withIntermediateDirectories: true)
        }
        let texts = [
            "urls": "https://quay.invalid/rss local !\n\"query:New:unread = \\\"yes\\\"\"",
            "config": "include colours\nbrowser w3m", "colours": "include config\ncolor info red black",
        ]
        for (name, text) in texts {
            try Data(text.utf8).write(to: folder.url.appending(path: "\(lists)/\(name)"))
        }
        try Connection(path: "\(folder.url.path)/\(articles)/cache.db").run(
            script: """
                CREATE TABLE rss_feed (rssurl, url, title);
                CREATE TABLE rss_item (id INTEGER PRIMARY KEY, guid, title, author, url, feedurl, pubDate, content,
                    unread, enclosure_url, enclosure_type, flags, deleted DEFAULT 0, base);
                INSERT INTO rss_feed VALUES ('https://quay.invalid/rss', '', 'Quay News');
                INSERT INTO rss_item (guid, title, feedurl, unread, flags) VALUES
                    (1, 'Ferry', 'https://quay.invalid/rss', 1, 's'), (2, 'Crane', 'https://quay.invalid/rss', 0, ''),
                    (3, 'Gone', 'https://gone.example/rss', 1, '');
                """)
    }
}
