import Desktop
import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct DownloadStoreTests {
    private static let opening: StubTransport.Reply = .response("abcd", headers: ["Content-Length": "10", "ETag": "1"])
    private static let rest: StubTransport.Reply = .response(
        "efghij", status: 206, headers: ["Content-Range": "bytes 4-9/10", "ETag": "1"])
    private static let unreachable: StubTransport.Reply = .failure(HTTPError(.unreachable, message: "No connection."))

    private let home: TemporaryFolder
    private let scheduler: TestScheduler = TestScheduler(date: Date(timeIntervalSince1970: 0))
    private let transport: StubTransport = StubTransport { _ in .silence }
    private let notices: NoticeStore
    private let library: Library

    init() throws {
        home = try TemporaryFolder()
        notices = NoticeStore(scheduler: scheduler)
        let worker = InlineWorker()
        library = Library(file: nil, reader: worker, counter: worker, writer: worker, scheduler: scheduler)
    }

    private var files: [String: String] {
        let pairs = home.files.map { ($0.lastPathComponent, (try? String(contentsOf: $0, encoding: .utf8)) ?? "") }
        return Dictionary(uniqueKeysWithValues: pairs)
    }

    private var ranges: [String?] { transport.requests.map { $0.headers["Range"] } }

    @Test func aBreakIsResumedByItself() {
        answer(Self.opening, Self.unreachable, .response("", status: 503), Self.rest)
        let store = launch()
        store.download([episode()])
        scheduler.advance(by: .milliseconds(500))
        #expect(store.progress == DownloadStore.Progress(title: "Boats", received: 4, total: 10, isReconnecting: true))
        #expect(files["quay-boats.mp3"] == nil)

        scheduler.advance(by: .seconds(7))
        #expect(files == ["quay-boats.mp3": "abcdefghij"] && store.progress == nil)
        #expect(ranges == [nil, "bytes=4-", "bytes=4-", "bytes=4-"])
        #expect(transport.requests.last?.headers["If-Range"] == "1")
        #expect(notices.current?.text == "Downloaded to ~/quay-boats.mp3")
    }

    @Test func whatWasGivenUpIsResumedAfterARestart() {
        answer(Self.opening, Self.unreachable)
        download(episode())
        #expect(notices.lastFailure == "Not downloaded. No connection. Download it again to resume.")
        #expect(transport.requests.count == 9)

        answer(Self.rest)
        download(episode())
        #expect(files == ["quay-boats.mp3": "abcdefghij"])
    }

    @Test(arguments: [
        (206, ["Content-Range": "bytes 4-9/10", "ETag": "2"]), (206, ["Content-Range": "bytes 4-10/11"]),
        (206, ["Content-Range": "bytes 5-9/10", "ETag": "1"]), (206, [:]), (416, ["Content-Range": "bytes */3"]),
    ])
    func aPartThatDoesNotFitStartsOver(status: Int, headers: [String: String]) {
        answer(Self.opening, .response("XXXXXX", status: status, headers: headers), .response("new"))
        download(episode())
        #expect(files == ["quay-boats.mp3": "new"] && ranges == [nil, "bytes=4-", nil])
    }

    @Test func aServerThatIgnoresTheRangeStartsOver() {
        answer(Self.opening, .response("new"))
        download(episode())
        #expect(files == ["quay-boats.mp3": "new"])
    }

    @Test(arguments: [(["ETag": "W/1"], nil), (["ETag": "W/1", "Last-Modified": "then"], "then")])
    func aWeakTagIsNeverResumedBy(headers: [String: String], validator: String?) {
        answer(.response("ab", headers: headers.merging(["Content-Length": "3"]) { $1 }), .response("abc"))
        download(episode())
        #expect(transport.requests.last?.headers["If-Range"] == validator)
        #expect((ranges.last == "bytes=2-") == (validator != nil))
    }

    @Test func aBodyThatIsAlwaysShortIsNeverCalledDone() {
        answer(.response("abcd", headers: ["Content-Length": "10"]))
        download(episode())
        #expect(files.isEmpty && notices.lastFailure == "Not downloaded. The file from quay.example was cut short.")
    }

    @Test(arguments: [
        ("", 200, [:], "sent an empty file"), ("Gone", 404, [:], "answered with status 404"),
        ("\n<!DOCTYPE html>", 200, ["Content-Type": "text/html; charset=utf-8"], "sent a web page"),
        ("a", 200, ["Content-Length": "\(Int.max)"], "The disk that holds"),
    ])
    func aLastingFailureIsNamedAndLeavesNothing(body: String, status: Int, headers: [String: String], words: String) {
        answer(.response(body, status: status, headers: headers))
        download(episode())
        #expect(notices.lastFailure?.contains(words) == true && files.isEmpty && transport.requests.count == 1)
    }

    @Test func offlineIsNamedAtOnce() {
        launch(OfflineTransport()).download([episode()])
        #expect(notices.current?.text == "Not downloaded. The network is not used in offline mode." && files.isEmpty)
    }

    @Test func theKeyAgainCancelsAndTheNextStarts() {
        answer(Self.opening, .silence)
        let store = launch()
        store.download([episode(), episode("Tides", at: "2.mp3"), episode("Gulls", at: "3.mp3")])
        scheduler.advance(by: .seconds(2))
        #expect(store.progress?.waitingCount == 2)
        store.download([episode("Tides", at: "2.mp3")])
        #expect(store.progress?.waitingCount == 1)

        answer(.response("third"))
        store.download([episode()])
        #expect(transport.cancellations == 1 && files == ["quay-gulls.mp3": "third"] && store.progress == nil)
    }

    @Test func aFailureIsNotLostBehindALaterSuccess() {
        answer(.response("", status: 403), .response("second"))
        launch().download([episode(), episode("Tides", at: "2.mp3")])
        #expect(notices.current?.text == "Not downloaded: 1 of 2 files. quay.example answered with status 403.")
    }

    @Test func twoProgramsNeverWriteOneFile() {
        let first = launch()
        first.download([episode()])
        launch().download([episode()])
        #expect(notices.lastFailure == "Not downloaded. Another newsreel is downloading it.")
        first.download([episode()])
        #expect(files.isEmpty)
    }

    @Test func nothingIsOverwritten() {
        answer(.response("one"), .response("two"))
        download(episode())
        download(episode(at: "2.mp3"))
        #expect(files == ["quay-boats.mp3": "one", "quay-boats-2.mp3": "two"])
    }

    private nonisolated static let names: [(String, String, String?, String)] = [
        ("../../.ssh/config", "a.mp3", nil, "ssh-config.mp3"), ("--help $(x); \"a\"", "a.MP3", nil, "help-x-a.mp3"),
        ("…", "..%2F..%2Fa.b%2Fc", nil, "attachment.bin"), ("Ann’s\u{202E} 港", "get.php", "video/mp4", "anns-港.mp4"),
        ("Run", "a.desktop", nil, "run.bin"), ("Tool", "tool-1.2.tar.gz", nil, "tool.tar.gz"),
        (String(repeating: "港", count: 500), "a.ogg", nil, String(repeating: "港", count: 36) + ".ogg"),
    ]

    @Test(arguments: names)
    func aNameIsSafe(title: String, path: String, type: String?, name: String) {
        answer(.response("file"))
        let file = Enclosure(link: "https://quay.example/" + path, type: type)
        download(Article(id: "1", title: title, source: "", enclosures: [file]))
        #expect(files == [name: "file"])
    }

    @Test func everyFileIsTakenButPicturesAndOtherFormsOfARecording() {
        answer(.response("file"))
        var article = episode()
        article.enclosures = [("a.mp3", 60), ("a.ogg", 60), ("cover.png", nil), ("notes.pdf", nil)].map {
            Enclosure(link: "https://quay.example/" + $0, seconds: $1)
        }
        download(article)
        #expect(files.keys.sorted() == ["quay-boats-a.mp3", "quay-boats-notes.pdf"])
    }

    @Test func aMagnetLinkIsNoFile() {
        let torrent = Enclosure(link: "magnet:?xt=urn:btih:abc")
        launch().download([Article(id: "1", title: "Tides", source: "Quay", enclosures: [torrent])])
        #expect(notices.current?.text == "A magnet link needs a torrent program" && transport.requests.isEmpty)
    }

    @Test(arguments: [("quay.example", Reach.anywhere), ("feeds.example", .publicOnly)])
    func aFileHasItsFeedsReach(feedHost: String, reach: Reach) {
        answer(.response("file"))
        var article = episode()
        article.feedHost = feedHost
        download(article)
        #expect(transport.requests.map(\.reach) == [reach])
    }

    @Test(arguments: [("quay.example", "ann"), ("files.example", nil)])
    func aFeedsLoginGoesOnlyToItsOwnServer(host: String, user: String?) throws {
        let feed = """
            <rss><channel><item><title>Boats</title><enclosure url="https://\(host)/1.mp3" type="audio/mpeg"/></item>
            </channel></rss>
            """
        answer(.response(feed), .response("file"))
        library.follow([ListedFeed(address: try #require(WebAddress("https://ann:pw@quay.example/rss")))]).runToEnd {
            _ in
        }
        let refresher = Refresher(library: library, transport: transport, worker: InlineWorker(), scheduler: scheduler)
        refresher.refreshFollowed(freshness: .latest).runToEnd { _ in }
        scheduler.advance(by: .seconds(1))
        let rows = library.rows(matching: ArticleFilter(.following), at: .start, count: 1).outcome.values.first?.rows
        download(try #require(rows?.first?.article))
        #expect(transport.requests.map(\.login?.user) == ["ann", user])
    }

    private func episode(_ title: String = "Boats", at path: String = "1.mp3") -> Article {
        let file = Enclosure(link: "https://quay.example/" + path, type: "audio/mpeg")
        return Article(id: path, title: title, source: "Quay", enclosures: [file])
    }

    /// The last answer is given from then on.
    private func answer(_ replies: StubTransport.Reply...) {
        var replies = replies
        transport.reply = { _ in replies.count > 1 ? replies.removeFirst() : replies[0] }
    }

    private func launch(_ other: (any HTTPTransport)? = nil) -> DownloadStore {
        DownloadStore(
            folder: DownloadFolder(environment: ["HOME": home.url.path]), library: library,
            transport: other ?? transport,
            notices: notices, worker: InlineWorker(), scheduler: scheduler)
    }

    private func download(_ article: Article) {
        launch().download([article])
        scheduler.advance(by: .minutes(3))
    }
}
