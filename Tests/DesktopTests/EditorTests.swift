import Foundation
import TestSupport
import Testing

@testable import Desktop

@MainActor
struct EditorTests {
    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test(arguments: [
        (#"sh -c 'echo More >>"$0"'"#, "Old\nMore"),
        (#"sh -c 'printf "\357\273\277One\r\nTwo\r\n" >"$0"'"#, "One\nTwo"),
        (#"sh -c 'echo $(stat -c %a "${0%/*}" "$0") >"$0"'"#, "700 600"),
        (#"sh -c ': >"$0"'"#, ""),
    ])
    func theTextComesBackAndItsPrivateCopyGoes(command: String, text: String) throws {
        #expect(try edit(with: command) == text)
        #expect(folder.files.isEmpty)
    }

    @Test(arguments: [
        ("absent -w", "The editor absent was not found"), ("false", "The editor false failed with status 1"),
    ])
    func aFailureIsNamed(command: String, message: String) {
        #expect(throws: Editor.Failure(message: message)) { try edit(with: command) }
        #expect(folder.files.isEmpty)
    }

    @Test(arguments: [#"sh -c 'echo New >"$0"; exit 1'"#, #"sh -c 'yes New | head -c 300000 >"$0"'"#])
    func whatWasWrittenOutlastsAFailure(command: String) throws {
        let failure = #expect(throws: Editor.Failure.self) { try edit(with: command) }
        let file = try #require(folder.files.first)
        #expect(failure?.message.hasSuffix("What you wrote is in \(file.path)") == true)
        #expect(try String(contentsOf: file, encoding: .utf8).hasPrefix("New"))
    }

    private func edit(with command: String) throws -> String {
        let environment = ["VISUAL": command, "EDITOR": "true", "TMPDIR": folder.url.path]
        let launcher = SystemLauncher(environment: environment)
        return try Editor(environment: environment).edit("Old") { launcher.runInTerminal($0) }
    }
}
