import Desktop
import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct AddSourceViewModelTests {
    private static let urls: String = """
        https://error-bars.example/feed.xml Science
        https://off-by-one.example/feed.xml
        exec:~/bin/weather

        """

    private let folder: TemporaryFolder
    private let bench: SampleBench

    init() throws {
        folder = try TemporaryFolder()
        bench = SampleBench(home: HomeFolder(environment: ["HOME": folder.url.path]))
    }

    @Test func aFileIsImportedFetchedAndUndoneAsOneEdit() throws {
        try write(Self.urls, to: "urls")
        let prompt = submit("~/urls")
        #expect(prompt.state == .accepted && prompt.imported?.list.skipped.map(\.line) == [3])
        #expect(bench.notice == "Followed 2 feeds, skipped 1.")
        #expect(followed.map(\.folders) == [[["Science"]], []] && followed.allSatisfy { $0.unread > 0 })

        submit("~/urls")
        #expect(bench.notice == "Followed 0 feeds, had 2 already, skipped 1.")
        bench.container.edits.undo()
        #expect(followed.isEmpty)
    }

    @Test(arguments: [
        "HOME/Ann's  feeds.opml", #"HOME/Ann\'s\ \ feeds.opml "#, #"'HOME/Ann'\''s  feeds.opml' "#,
        #""~/Ann's  feeds.opml""#, "file://HOME/Ann%27s%20%20feeds.opml",
    ])
    func aPathIsReadAsItIsTypedOrDropped(spelling: String) throws {
        let opml = #"<opml><body><outline xmlUrl="https://error-bars.example/feed.xml"/></body></opml>"#
        try write(opml, to: "Ann's  feeds.opml")
        #expect(submit(spelling.replacing("HOME", with: folder.url.path)).state == .accepted)
        #expect(followed.count == 1)
    }

    @Test(arguments: [
        ("~/missing", "~/missing cannot be read: No such file"), ("missing.opml", "missing.opml cannot be read"),
        ("~", "~ is a folder"), ("/dev/null", "/dev/null is not a file"), ("~/page", "~/page cannot be imported"),
        ("~/notes", "~/notes lists no feed"),
    ])
    func aBadFileIsNamedAndNothingIsAskedOrChanged(path: String, message: String) throws {
        try write("<html><body>Hello</body></html>", to: "page")
        try write("Buy milk", to: "notes")
        #expect(refusal(of: submit(path))?.hasPrefix(message) == true)
        #expect(followed.isEmpty && bench.network.requests.isEmpty)
    }

    @Test(arguments: [
        "off-by-one.example", "off-by-one.example/feed.xml", "//off-by-one.example", "'https://off-by-one.example'",
    ])
    func anAddressIsStillAnAddress(typed: String) {
        let prompt = submit(typed)
        #expect(prompt.state == .accepted && prompt.imported == nil && bench.notice == "Following Off by One.")
    }

    @Test(arguments: [".newsboat", ".config/newsboat"])
    func newsboatsListIsOfferedUntilSomethingIsTyped(place: String) throws {
        #expect(bench.container.makeAddSource().offeredList == nil)
        try write(Self.urls, to: "\(place)/urls")
        let prompt = bench.container.makeAddSource()
        prompt.text = "x"
        #expect(prompt.offeredList == nil)
        prompt.text = ""
        #expect(prompt.offeredList == "~/\(place)")

        prompt.importOfferedList()
        #expect(prompt.state == .accepted && followed.count == 2)
        #expect(submit("~/\(place)").state == .accepted)
    }

    @Test func theSampleHasNoHomeFolder() {
        let prompt = SampleBench().container.makeAddSource()
        #expect(prompt.offeredList == nil)
        prompt.text = "~/.newsboat/urls"
        prompt.submit()
        #expect(refusal(of: prompt)?.contains("no home folder") == true)
    }

    private var followed: [StoredFeed] {
        var feeds: [StoredFeed] = []
        bench.container.subscriptions.followedFeeds().runToEnd { feeds = (try? $0.get()) ?? [] }
        return feeds
    }

    @discardableResult
    private func submit(_ text: String) -> AddSourceViewModel {
        let prompt = bench.container.makeAddSource()
        prompt.text = text
        prompt.submit()
        bench.wait()
        return prompt
    }

    private func refusal(of prompt: AddSourceViewModel) -> String? {
        if case .refused(let error) = prompt.state { error.message } else { nil }
    }

    private func write(_ text: String, to path: String) throws {
        let file = folder.url.appending(path: path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try Data(text.utf8).write(to: file)
    }
}
