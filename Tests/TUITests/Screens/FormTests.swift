import Feeds
import Foundation
import Library
import Providers
import Reactive
import TestSupport
import Testing

@testable import TUI
@testable import ViewModels

/// The forms of a feed and of a folder, in the room that a window of 80 by 24 leaves them.
@MainActor
final class FormTests {
    private let scheduler: TestScheduler = TestScheduler()
    private let web: StubTransport = StubTransport { _ in
        .response("<rss><channel><title>Harbour</title></channel></rss>")
    }
    private let container: AppContainer
    private let feedID: FeedID
    private var dialog: FormDialog?

    init() throws {
        let worker = InlineWorker()
        let library = Library(file: nil, reader: worker, counter: worker, writer: worker, scheduler: scheduler)
        container = AppContainer(
            AppContainer.Configuration(
                region: Region(country: "us", language: "en"), scheduler: scheduler, transport: web, worker: worker,
                library: library))
        let harbour = ListedFeed(address: try TestSupport.web("https://harbour.example/feed"), folders: [["Local"]])
        let quay = ListedFeed(
            address: try TestSupport.web("https://quay.example/feed"), title: "Quay News", folders: [["News", "Quay"]])
        feedID = FeedID(harbour.address)
        container.subscriptions.add([harbour, quay]).runToEnd { _ in }
    }

    private var screen: String { draw(in: Size(width: 80, height: 20)) }
    private var notice: String? { container.notices.current?.text }

    private func draw(in size: Size) -> String {
        var frame = Frame(size: size, now: scheduler.date)
        dialog?.draw(in: frame.canvas.bounds, on: &frame)
        return frame.canvas.text
    }

    private func feed() throws -> StoredFeed {
        try #require(container.feedEdits.feed(feedID).outcome.values.first ?? nil)
    }

    private func open(folder: [String]? = nil) {
        let form = folder.map(container.makeForm(forFolder:)) ?? container.makeForm(forFeed: feedID)
        dialog = form.outcome.values.first.map { FormDialog($0) { [unowned self] in dialog = nil } }
    }

    /// Hands each key on as the dispatcher does.
    private func press(_ keys: Key...) {
        for key in keys {
            guard let dialog else { return }
            if let field = dialog.focusedField, TextField.takes(key) {
                field.press(key)
            } else {
                let actions = Keymap.standard.commands(for: key).compactMap(dialog.action(for:))
                (dialog.action(forKey: key) ?? actions.first)?.perform()
            }
        }
    }

    /// Moves down to a field, and types over what it has.
    private func fill(_ label: String, with text: String = "") {
        for _ in 0..<20 where !screen.split(separator: "\n").contains(where: { $0.contains(label) && $0.contains("›") })
        {
            press(.tab)
        }
        if dialog?.focusedField != nil { press(.control("u")) }
        for character in text { press(.character(character)) }
    }

    private func storeSecrets() {
        let secrets: [FeedChange] = [.login(Login(user: "ann", password: "sesame")), .headers(["Cookie": "crumb"])]
        container.feedEdits.apply(secrets, to: feedID).runToEnd { _ in }
    }

    @Test func everyFieldIsEditedByKeyboardAndUndoneInOneStep() throws {
        let before = try feed()
        open()
        fill("Name", with: "Mine")
        press(.down, .down, "q", .control("n"))
        fill("Refresh", with: "q1 ")
        fill("Interval", with: "6h")
        fill("In Following", with: "l")
        fill("Full text")
        press(.left)
        fill("User", with: "ann")
        fill("Password", with: "sesame")
        fill("Header", with: "Cookie: crumb")
        #expect(screen.contains("Cookie") && !screen.contains("sesame") && !screen.contains("crumb"))
        #expect(screen.contains("Name") && screen.contains("add another") && !screen.contains("↓"))
        press(.enter)

        let feed = try feed()
        #expect(dialog == nil && notice == "Edited harbour.example.")
        #expect(feed.title == "Mine" && feed.folders == [["Local"], ["News", "Quay"]])
        #expect(feed.options.isPaused && feed.options.isHidden)
        #expect(feed.options.interval == .hours(6) && feed.options.fullText == .never)
        #expect(feed.user == "ann" && feed.hasPassword && feed.headerNames == ["Cookie"] && web.requests.isEmpty)

        container.edits.undo()
        #expect(try self.feed() == before)
    }

    @Test(arguments: [
        ("Interval", "soon", "Interval: “soon” is not an interval"),
        ("Address", "nonsense", "Address: That is not a web"),
        ("Address", "quay.example/feed", "already, as Quay News"), ("Folder", "/", "Folder: “/” names no folder"),
        ("Password", "sesame", "User: A password needs a user name"), ("Header", "Host:x", "Header: Host is a header"),
        ("Header", "Cookie", "Its value: The header has no value"),
    ])
    func aBadValueIsNamedAndChangesNothing(label: String, text: String, message: String) throws {
        let before = try feed()
        open()
        fill("Name", with: "Mine")
        fill(label, with: text)
        press(.enter)
        #expect(screen.contains(message))
        #expect(try feed() == before && !container.edits.canUndo)
    }

    @Test func secretsThatAreLeftAloneAreKeptAndCanBeRemoved() throws {
        storeSecrets()
        open()
        fill("User", with: "bob")
        press(.tab, .tab, .tab, .tab)
        fill("Header", with: "X-Key:9")
        press(.enter)
        #expect(web.requests.last?.login == Login(user: "bob", password: "sesame"))
        #expect(web.requests.last?.extraHeaders == ["Cookie": "crumb", "X-Key": "9"])

        open()
        fill("User")
        fill("Header")
        press(.enter)
        #expect(try feed().user == nil && feed().headerNames == ["X-Key"])
    }

    @Test func anotherServerGetsOnlyTheSecretsThatAreTypedAgain() {
        storeSecrets()
        open()
        fill("Address", with: "https://new.example/rss")
        #expect(screen.contains("the password and headers") && !screen.contains("unchanged"))
        fill("Password", with: "other")
        #expect(screen.contains("so the headers"))
        press(.enter)
        #expect(notice == "Edited harbour.example and forgot its headers.")
        #expect(web.requests.map(\.login?.password) == ["other"] && web.requests.last?.extraHeaders == [:])
    }

    @Test func aFormThatIsLeftAsItWasWritesNothing() {
        open()
        press(.enter)
        #expect(dialog == nil && notice == nil && !container.edits.canUndo)
    }

    @Test func aPasteThatDoesNotFitIsPointedOut() {
        open()
        fill("Header")
        dialog?.focusedField?.insert("Cookie: " + String(repeating: "x", count: TextField.maximumLength))
        #expect(screen.contains("any more were left out") && !screen.contains("xxx"))
    }

    @Test(arguments: [Size(width: 1, height: 1), Size(width: 12, height: 5), Size(width: 50, height: 10)])
    func aSmallWindowKeepsTheFocusInView(size: Size) {
        open()
        press(.up)
        #expect(draw(in: size).contains("Header") == (size.width > 1))
    }

    @Test func aFolderIsMergedAfterSayingSo() throws {
        open(folder: ["Local"])
        fill("Name", with: "n")
        press(.control("n"))
        #expect(screen.contains("There is a folder News already") && dialog?.action(for: .open)?.hint == "merge")
        press(.enter)
        #expect(try feed().folders == [["News"]] && notice == "Merged Local into News.")
    }

    @Test func aFolderIsRenamedOrRemovedAndThatIsUndone() throws {
        open(folder: ["Local"])
        press(.control("u"), .enter)
        #expect(screen.contains("Name: A folder needs a name"))
        fill("Name", with: "Town/Harbour")
        press(.enter)
        #expect(try feed().folders == [["Town", "Harbour"]])

        open(folder: ["Town"])
        press(.down, .right)
        #expect(screen.contains("Its feeds stay followed"))
        press(.enter)
        #expect(try feed().folders == [["Harbour"]])

        container.edits.undo()
        container.edits.undo()
        #expect(try feed().folders == [["Local"]])
    }

    @Test func aFeedThatIsNotFollowedHasNoForm() {
        container.subscriptions.unfollow(folder: ["Local"])
        open()
        #expect(dialog == nil && notice == "Only a feed that you follow can be edited")
    }
}
