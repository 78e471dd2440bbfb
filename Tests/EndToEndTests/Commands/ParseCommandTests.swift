import Foundation
import TestSupport
import Testing

@MainActor
struct ParseCommandTests {
    @Test func aFileIsListedInItsOwnOrder() async throws {
        let file = FileManager.default.temporaryDirectory.appending(path: UUID().uuidString)
        let feed = """
            <rss><channel><title>Quay</title><item><title>Old&#27;</title><link>old.html</link></item>
            <item><title>New</title><pubDate>31 Jan 26 03:00 EST</pubDate></item></channel></rss>
            """
        try Data(feed.utf8).write(to: file)
        defer { try? FileManager.default.removeItem(at: file) }

        let columns = try await Program.run(["parse", file.path, "--offline"])
        #expect(columns.output == "\tOld\told.html\n2026-01-31T08:00:00Z\tNew\t\n")
        let json = try await Program.run(["parse", file.path, "--offline", "--json", "--limit=1"])
        let item = #"{"title": "Old", "link": "old.html", "date": null}"#
        #expect(json.output == "{\"title\": \"Quay\", \"items\": [\n  \(item)\n]}\n")
    }

    @Test(arguments: [
        ("/dev/null", "It is empty"), ("/dev/zero", "32 MB"), ("/no/such/file", "No such file"),
        ("https://quay.example/", "because of --offline"),
    ])
    func aFailureNamesItsCause(place: String, cause: String) async throws {
        let outcome = try await Program.run(["parse", place, "--offline"])
        #expect(outcome.status == 1)
        #expect(outcome.errors.contains(cause))
    }
}
