import Foundation
import TestSupport
import Testing

@MainActor
struct ImportTests {
    private static let urls: String = """
        # Mornings
        https://quay.example/news local "~The Quay"
        exec:~/bin/tides
        https://tide.example/rss?a=1&b=2 local "sea & sky"

        """

    private let follower: Follower

    init() throws {
        follower = try Follower()
    }

    @Test func saysWhatItAddedAndWhatItCouldNotUse() async throws {
        let first = try await follower.run("import", "-", input: Self.urls)
        #expect(first.status == 0 && first.output.hasPrefix("Added 2 feeds."))
        #expect(first.errors.contains("Line 3") && first.errors.contains("exec:~/bin/tides"))

        let second = try await follower.run("import", "-", input: Self.urls + "https://new.example/rss")
        #expect(second.output.hasPrefix("Added 1 feed, and had 2 already."))
        #expect(follower.server.connectionCount == 0)
    }

    @Test func anExportImportsBackTheSame() async throws {
        try await follower.run("import", "-", input: Self.urls)
        let opml = try await follower.run("export").output
        #expect(opml.contains("The Quay") && opml.contains("sea &amp; sky"))

        let other = try Follower()
        try await other.run("import", "-", input: opml)
        #expect(try await other.run("export").output == opml)
    }

    @Test func readsAFileAsWindowsSavesIt() async throws {
        let file = follower.home.folder.appending(path: "my feeds.txt")
        let text = "\u{FEFF}" + Self.urls.replacing("\n", with: "\r\n")
        try #require(text.data(using: .utf16LittleEndian)).write(to: file)
        try await follower.run("import", file.path)

        let other = try Follower()
        try await other.run("import", "-", input: Self.urls)
        #expect(try await follower.run("export") == other.run("export"))
    }

    @Test func aFolderOfNewsboatsPrintsOnlySettingsOnStandardOutput() async throws {
        let folder = follower.home.folder
        let empty = try await follower.run("import", folder.path)
        #expect(empty.status == 1 && empty.errors.contains("neither newsboat's urls or cache.db"))

        try Data(Self.urls.utf8).write(to: folder.appending(path: "urls"))
        try Data("browser w3m\nproxy-auth ann:secret".utf8).write(to: folder.appending(path: "config"))
        let outcome = try await follower.run("import", folder.path)
        #expect(outcome.status == 0 && outcome.output == "\nbrowser = w3m %s\n\n[feed tides]\nrun = ~/bin/tides\n")
        #expect(outcome.errors.contains("Added 2 feeds.") && outcome.errors.contains("Line 2, because"))
        #expect(!outcome.errors.contains("secret") && follower.server.connectionCount == 0)
    }

    @Test func failsWhenThereIsNothingToFollow() async throws {
        let missing = try await follower.run("import", follower.home.folder.path + "/none.opml")
        #expect(missing.status == 1 && missing.errors.contains("No such file"))
        for input in ["", "exec:~/bin/tides", "<html><body>Hello</body></html>"] {
            let outcome = try await follower.run("import", "-", input: input)
            #expect(outcome.status == 1 && outcome.output == "" && outcome.errors != "")
        }
    }
}
