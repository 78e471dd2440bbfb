import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

@testable import Providers

@MainActor
struct ServiceClientTests {
    private static let key: String = "key/12345"

    private let bench: ServiceBench

    init() throws {
        bench = try ServiceBench(.response("[1]"))
    }

    private func answers(
        _ freshness: Freshness = .recent, key: String? = key, lifetime: Duration? = .minutes(10),
        client: ServiceClient? = nil
    ) -> Answers<[Int]> {
        let service = Service(
            name: "Numbers", credit: "", apiKey: Service.APIKeyInfo(variable: "KEY", signUpPage: "the site"))
        let profile = ServiceProfile(service, credential: Credential(key: key, in: .query("key"))) { response in
            ServiceError(
                status: response.status, service: service, message: String(decoding: response.body, as: UTF8.self))
        }
        let address = WebAddress(host: "numbers.example", path: "/")
        let endpoint = Endpoint(address, lifetime: lifetime, json: Rows<Int>.self) { $0.all }
        return (client ?? bench.client).answers(to: endpoint, from: profile, freshness: freshness)
    }

    private func values(_ answers: Answers<[Int]>) -> [[Int]] {
        answers.outcome.values.map(\.value)
    }

    @Test func theCachedAnswerComesFirstAndAloneWhileFresh() {
        let (reused, start) = (answers(), bench.scheduler.date)
        #expect(values(reused) == [[1]])
        bench.reply(.response("[2]"))
        bench.scheduler.advance(by: .seconds(599))
        #expect(values(answers()) == [[1]])
        bench.scheduler.advance(by: .seconds(1))
        #expect(reused.outcome.values.map(\.date) == [start, start + 600])
        bench.reply(.response("[3]"))
        #expect(values(answers(.latest)) == [[2], [3]])
        #expect(bench.addresses.count == 3)
    }

    @Test(arguments: [
        (
            "<!DOCTYPE html><title>Sign in</title>",
            "A web page came in place of data. It may be the network's login page."
        ),
        ("", "The answer was empty."), ("[\"a\", \"b\"]", "The answer was not in the form that the service documents."),
    ])
    func anUnreadableAnswerLeavesTheCacheAlone(body: String, message: String) {
        _ = answers().outcome
        bench.reply(.response(body))
        let outcome = answers(.latest).outcome
        #expect(outcome.failure?.kind == .unreadableAnswer && outcome.failure?.message == message)
        #expect(outcome.values.map(\.value) + values(answers()) == [[1], [1]])
    }

    @Test func answersAreNotSharedBetweenKeysKeptForEverOrKeptUnasked() {
        _ = answers().outcome
        bench.reply(.failure(HTTPError(.unknownHost, message: "Not found.")))
        #expect(values(answers(key: "another-key")) + values(answers(lifetime: nil)) == [])
        bench.scheduler.advance(by: .days(180))
        #expect(answers().outcome.failure?.kind == .unknownHost)
        #expect(bench.folder.files.isEmpty)
    }

    @Test(arguments: [(nil, 60), ("120", 120), ("soon", 60), ("99999999999999999999999", 86_400)] as [(String?, Int)])
    func aRateLimitOutlastsARestart(retryAfter: String?, seconds: Int) {
        bench.reply(.response("Slow down.", status: 429, headers: retryAfter.map { ["retry-after": $0] } ?? [:]))
        let first = answers().outcome.failure
        #expect(first?.kind == .rateLimited(until: bench.scheduler.date + TimeInterval(seconds)))
        bench.reply(.response("[1]"))
        bench.scheduler.advance(by: .seconds(seconds - 1))
        #expect(answers(.latest).outcome.failure == first)
        #expect(first?.remedy(now: bench.scheduler.date) == "Try again in 1 second.")
        #expect(values(answers(key: "another-key")) == [[1]])
        bench.scheduler.advance(by: .seconds(1))
        #expect(values(answers()) == [[1]] && bench.addresses.count == 3)
    }

    @Test func retryAfterMayBeADate() throws {
        let headers = ["Retry-After": "Sat, 31 Jan 2026 08:00:00 GMT"]
        let response = HTTPResponse(status: 429, headers: headers, body: Data(), address: try web("http://a.example"))
        #expect(response.retryDate(now: .distantPast)?.iso8601 == "2026-01-31T08:00:00Z")
    }

    @Test func aRateLimitHoldsWithoutADisk() {
        let client = ServiceClient(
            transport: bench.transport, worker: InlineWorker(), scheduler: bench.scheduler, cacheFolder: nil)
        bench.reply(.response("", status: 429))
        #expect(answers(client: client).outcome.failure == answers(client: client).outcome.failure)
        #expect(bench.addresses.count == 1)
    }

    @Test func theKeyReachesNoMessageAndNoFile() throws {
        _ = answers().outcome
        bench.reply(.response("[2, \"\(Self.key)\"]"))
        #expect(values(answers(.latest)) == [[1], [2]])
        bench.reply(.response("Spent:\n\(Self.key), ?key=key%2F12345", status: 429))
        #expect(answers(.latest).outcome.failure?.message == "Spent: [key], ?key=[key]")

        let stored = try bench.folder.files.map { try $0.lastPathComponent + String(contentsOf: $0, encoding: .utf8) }
        #expect(stored.count == 2 && !stored.contains { $0.contains("key/12345") || $0.contains("key%2F12345") })
    }

    @Test func aKeyIsCheckedAndTrimmedBeforeItIsSent() {
        let kinds = [nil, " \n", "two\r\nlines", "\u{FEFF} pasted\r\n"].map { answers(key: $0).outcome.failure?.kind }
        #expect(kinds == [.missingKey, .missingKey, .refusedKey, nil])
        #expect(bench.addresses == ["https://numbers.example/?key=pasted"])
    }

    @Test func cancellingReachesTheTransport() {
        bench.reply(.silence)
        answers().results().sink { _ in }.cancel()
        #expect(bench.transport.cancellations == 1)
    }
}
