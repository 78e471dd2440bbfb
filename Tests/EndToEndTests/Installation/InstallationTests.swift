import Foundation
import TestSupport
import Testing

@testable import newsreel

@MainActor
struct InstallationTests {
    private let repository: URL = URL(filePath: #filePath + "/../../../..").standardized

    @Test func theKeysPageIsUpToDate() throws {
        let page = try String(contentsOf: repository.appending(path: "docs/keys.md"), encoding: .utf8)
        #expect(page == KeysPage.text, "Run make docs.")
    }

    @Test func theDocsNameEveryCommandAndSetting() throws {
        let commands = try String(contentsOf: repository.appending(path: "docs/commands.md"), encoding: .utf8)
        let settings = try String(contentsOf: repository.appending(path: "docs/settings.md"), encoding: .utf8)
        #expect(Command.named.map(\.name).filter { !commands.contains("| `\($0)") }.isEmpty)
        #expect(Setting.all.map(\.name).filter { !settings.contains("| `\($0)`") }.isEmpty)
    }

    @Test func theArchitecturePageShowsTheRealViewModel() throws {
        let page = try String(
            contentsOf: repository.appending(path: "docs/development/architecture.md"), encoding: .utf8)
        let file = repository.appending(path: "Sources/ViewModels/Movies/Lists/MoviesViewModel.swift")
        let excerpt = try #require(page.firstMatch(of: /```swift\n([^`]+)\n```/)).1
        let indented = "    " + excerpt.replacing("\n", with: "\n    ")
        #expect(try String(contentsOf: file, encoding: .utf8).contains(indented), "Copy the method into the page.")
    }

    @Test func theManPageNamesEverything() {
        let page = ManPage.text.replacing("\\-", with: "-")
        let names = Command.all.flatMap { $0.options + $0.operands }.map(\.name) + Setting.all.map(\.variable)
        #expect((names + SettingsFile().keymap.commandNames).filter { !page.contains($0) }.isEmpty)
        #expect(page.contains("\\fBremove\\fR URL\n") && page.contains("\\fBmovies\\fR [LIST]"))
    }

    @Test func aCommandWithoutItsRequiredOperandIsWrongUsage() async throws {
        for command in Command.named where command.operands.contains(where: \.isRequired) {
            #expect(try await Program.run([command.name, "--demo"]).status == 2)
        }
    }

    @Test(arguments: [
        ("mo", "movies"), ("--config movies so", "sources"), ("--tab = wea", "weather"),
        ("articles --ca", "--category"), ("articles --limit 3 --category sc", "science"),
        ("mark un", "unread unsaved"), ("tag later a b --rem", "--remove"),
        ("movies --json to", "top-rated"), ("movies new to", ""), ("sources --country g", "gb"),
    ])
    func bashCompletes(line: String, completion: String) async throws {
        let script =
            #"eval "$("$0" generate bash)"; COMP_WORDS=(newsreel "$@") COMP_CWORD=$#; _newsreel; echo "${COMPREPLY[*]}""#
        let words = line.split(separator: " ").map(String.init)
        let outcome = try await Program.run(["-c", script, Program.path] + words, executable: "/bin/bash")
        #expect(outcome.output == completion + "\n")
    }

    @Test(arguments: [("3.35", 0), ("99", 1)] as [(String, Int32)])
    func aLibraryThatIsTooOldIsNamedBeforeCompiling(oldest: String, status: Int32) async throws {
        let script = repository.appending(path: "scripts/install-packages").path
        let outcome = try await Program.run([script, "libsqlite3-dev:module:sqlite3@\(oldest)"], executable: "/bin/sh")
        #expect(outcome.status == status && outcome.errors.contains("Debian 12, Ubuntu 24.04") == (status == 1))
    }

    @Test func uninstallingRemovesAllThatWasInstalled() async throws {
        let stage = try TemporaryHome()
        let root = stage.folder.appending(path: "a root")
        func files(after target: String) async throws -> [String] {
            let variables = ["DESTDIR=\(root.path)", "PREFIX=/opt/n", "BINARY=\(Program.path)"]
            let outcome = try await Program.run(
                ["-C", repository.path, target] + variables, executable: "/usr/bin/make")
            #expect(outcome.status == 0, "\(outcome.errors)")
            let search = [root.path + "/opt/n", "-type", "f", "-size", "+0", "-perm", "-044", "-printf", "%P\\n"]
            return try await Program.run(search, executable: "/usr/bin/find").lines.sorted()
        }
        let expected = [
            "bin/newsreel", "share/bash-completion/completions/newsreel", "share/doc/newsreel/LICENSE",
            "share/fish/vendor_completions.d/newsreel.fish", "share/man/man1/newsreel.1",
            "share/zsh/site-functions/_newsreel",
        ]
        #expect(try await files(after: "install") == expected)
        #expect(try await files(after: "uninstall").isEmpty)
    }
}
