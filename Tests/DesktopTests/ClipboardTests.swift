import Foundation
import Reactive
import TestSupport
import Testing

@testable import Desktop

@MainActor
struct ClipboardTests {
    private nonisolated static let choices: [(displays: [String], installed: [String], chosen: String?)] = [
        (["WAYLAND_DISPLAY", "DISPLAY"], ["wl-copy", "xclip"], "wl-copy"),
        (["WAYLAND_DISPLAY", "DISPLAY"], ["xclip", "xsel"], "xclip"),
        (["DISPLAY"], ["wl-copy", "xsel"], "xsel"),
        (["WAYLAND_DISPLAY"], ["xclip"], nil),
        ([], ["wl-copy", "xclip", "xsel"], nil),
    ]

    private let folder: TemporaryFolder

    init() throws {
        folder = try TemporaryFolder()
    }

    @Test(arguments: choices)
    func theProgramSuitsTheDisplay(displays: [String], installed: [String], chosen: String?) throws {
        let clipboard = try makeClipboard(displays: displays, installed: installed)
        #expect(clipboard.command?.first == chosen.map { folder.url.appending(path: $0).path })
    }

    @Test func theTextIsTheProgramsInputAndNoArgument() async throws {
        let text = "https://quay.example/?token=$(é)&" + String(repeating: "a", count: 100_000)
        let copy = try #require(try makeClipboard(displays: ["DISPLAY"], installed: ["xclip"]).copy(text))
        let status = await withCheckedContinuation { continuation in
            copy.runToEnd { continuation.resume(returning: $0.get()) }
        }
        #expect(status == 0)
        #expect(try contents(of: "xclip.input") == text)
        #expect(try contents(of: "xclip.arguments") == "-selection clipboard\n")
    }

    /// Each program is a script that keeps what it was given.
    private func makeClipboard(displays: [String], installed: [String]) throws -> Clipboard {
        for name in installed {
            let file = folder.url.appending(path: name)
            try Data("#!/bin/sh\necho \"$*\" >\"$0.arguments\"\ncat >\"$0.input\"\n".utf8).write(to: file)
            chmod(file.path, 0o755)
        }
        var environment = ["PATH": folder.url.path, "DISPLAY": ""]
        for display in displays { environment[display] = "pretend" }
        return Clipboard(environment: environment)
    }

    private func contents(of name: String) throws -> String {
        try String(contentsOf: folder.url.appending(path: name), encoding: .utf8)
    }
}
