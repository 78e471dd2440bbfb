import Feeds
import Foundation
import Library
import Reactive
import TestSupport
import Testing

@testable import Sync

@MainActor
struct SyncerTests {
    private let server = ReaderTransport()

    init() {
        server.subscribe(to: "quay", posts: 2)
    }

    @Test func aRefusedPasswordNamesTheRemedyAndIsNotTriedAgainUnasked() throws {
        let client = try Client(of: server, password: "web password")
        #expect(client.sync()?.failure?.message.contains("separate API password") == true)
        #expect(try client.state().failure?.contains("web password") == false)
        client.clock.advance(by: .hours(1))
        #expect(client.sync(.recent) == nil && server.api.logins == 1)

        try client.join(.freshRSS)
        #expect(try client.sync(.recent)?.newArticles == 2 && client.state().failure == nil)
    }

    @Test func aLapsedSessionIsRenewedOnce() throws {
        let client = try Client(of: server)
        client.sync()
        server.api.session += 1
        try client.setRead(true, "quay 1")
        #expect(client.sync(.waiting)?.sentMarks == 1 && server.api.logins == 2)
    }

    @Test func nothingIsAskedWithNothingToSendOrJustAfterASync() throws {
        let client = try Client(of: server)
        client.sync()
        server.requests = []
        #expect(client.sync(.waiting) == nil && client.sync(.recent) == nil && server.requests.isEmpty)
        client.clock.advance(by: .minutes(1))
        #expect(client.sync(.recent) != nil)
    }

    @Test func twoProcessesNeverSyncAtOnce() throws {
        let folder = try TemporaryFolder()
        let file = folder.url.appending(path: "library.sqlite")
        let (first, second) = (try Client(of: server, file: file), Client(server, file: file))
        var reports: [SyncReport?] = []
        server.fault = { [server] _ in
            server.fault = { _ in nil }
            second.syncer.sync(.everything).runToEnd { reports.append($0.get()) }
            second.clock.advance(by: .seconds(30))
            #expect(server.requests.count == 1)
            return nil
        }
        #expect(first.sync()?.newArticles == 2 && reports.isEmpty)
        second.clock.advance(by: .seconds(1))
        #expect(reports == [SyncReport()])
    }

    @Test func removingTheAccountStopsASyncThatIsUnderWay() throws {
        let client = try Client(of: server)
        server.fault = { request in
            if request.address.path.hasSuffix("contents") { _ = try? client.library.removeAccount().answer() }
            return nil
        }
        #expect(try client.sync()?.failure?.kind == .library && client.titles() == [])
    }

    @Test func aRestoredLibraryKeepsItsAccountAndItsOutboxButNoCommand() throws {
        let folder = try TemporaryFolder()
        let client = try Client(of: server, file: folder.url.appending(path: "library.sqlite"))
        server.contents.set(\.isRead, to: true, on: ["quay 1"])
        client.sync()
        try client.setRead(false, "quay 1")
        let backups = try #require(
            Backups(of: client.library, photoFolder: nil, worker: InlineWorker(), scheduler: client.clock))
        let path = folder.url.appending(path: "backup").path
        try backups.backUp(to: path).answer()
        try backups.restore(from: path).answer()
        #expect(client.sync()?.newArticles == 2 && server.contents.titles(where: \.isRead) == [])

        var account = try client.state().account
        account.password = .command(GoogleReaderAPI.password)
        try client.library.setAccount(account).answer()
        #expect(client.sync()?.failure == nil)
        try backups.restore(from: #require(backups.restore(from: path).answer().keptAs)).answer()
        #expect(client.sync()?.failure?.message.contains("holds no password command") == true)
    }

    @Test(arguments: [
        (Account.Kind.freshRSS, "https://a.example/rss/i/?a=normal", "https://a.example/rss/api/greader.php"),
        (.freshRSS, "https://a.example/api/greader.php/", "https://a.example/api/greader.php"),
        (.miniflux, "http://a.example:8080/unread", "http://a.example:8080/"),
        (.googleReader, "https://a.example/api/", "https://a.example/api"),
        (.tinyTinyRSS, "https://a.example/tt-rss/index.php#f=-3", "https://a.example/tt-rss/api/"),
        (.tinyTinyRSS, "https://a.example/api", "https://a.example/api/"),
    ])
    func anAddressIsTakenAsABrowserShowsIt(kind: Account.Kind, typed: String, api: String) throws {
        #expect(try kind.apiAddress(at: web(typed))?.text == api)
    }

    @Test(arguments: [
        ("1798195560311663", "00066373079beb6f"),
        ("tag:google.com,2005:reader/item/00066373079beb6f", "00066373079beb6f"),
        ("-2", "fffffffffffffffe"), ("000000000000000000000012", "000000000000000000000012"),
    ])
    func anIDIsTheSameInEveryForm(given: String, stored: String) {
        #expect(GoogleReaderID.stored(given) == stored)
    }

    @Test(arguments: [
        (Account.Kind.freshRSS, StubTransport.Reply.response("", status: 503), "Allow API access"),
        (.freshRSS, .response("<html>", status: 200), "does not answer as FreshRSS does"),
        (.miniflux, .response("", status: 401), "Integrations"),
        (
            .miniflux, .response("", status: 308, headers: ["Location": "https://b.example/x"]),
            "redirects to https://b.example,"
        ),
        (.tinyTinyRSS, .response(#"{"status": 1, "content": {"error": "API_DISABLED"}}"#), "Enable API"),
        (.tinyTinyRSS, .response(#"{"status": 1, "content": {"error": "LOGIN_ERROR"}}"#), "app password"),
        (.tinyTinyRSS, .response("<!DOCTYPE html>"), "does not answer as Tiny Tiny RSS does"),
        (.tinyTinyRSS, .response("", status: 502), "down or busy"),
    ])
    func aFailedLoginLeadsToItsRemedy(kind: Account.Kind, reply: StubTransport.Reply, words: String) throws {
        let client = Client(StubTransport { _ in reply })
        try client.join(kind)
        #expect(client.sync()?.failure?.message.contains(words) == true)
    }
}
