import Foundation
import Providers
import Reactive
import TestSupport
import Testing
import ViewModels

/// Whatever a publisher sends stays text.
@MainActor
struct TextFaultTests {
    /// Would retitle the window, fill the clipboard, make a link, clear the screen and reverse the line. In JSON.
    private static let commands: String =
        #"\u001b]0;T\u0007\u001b]52;c;VA==\u0007\u001b]8;;T\u001b\\\u001b[7777J\u009b7777J\u202e"#
    private static let traces: [String] = [
        "\u{1B}]0;T", "\u{1B}]52;c;VA", "\u{1B}]8;;T", "\u{1B}[7777", "\u{9B}", "\u{202E}",
    ]

    private let subscriber: Subscriber

    init() throws {
        subscriber = try Subscriber()
    }

    @Test func noCommandPassesControlsOn() async throws {
        serveControls()
        let address = "https://loud.example/feed"
        let commands = [
            ["add", address], ["articles", "--following"], ["articles", "--following", "--json"], ["export"],
            ["sources", "--following"], ["parse", address], ["read", "https://loud.example/page"], ["remove", address],
        ]
        for command in commands {
            let terminal = try subscriber.open(command)
            #expect(try await terminal.waitForExit() == 0, "\(command): \(terminal.text)")
            #expect(terminal.transcript.contains("Loud") && traces(in: terminal) == [], "\(command)")
        }
    }

    @Test func noScreenPassesControlsOn() async throws {
        serveControls()
        try await subscriber.follow(["https://loud.example/feed"])
        let terminal = try subscriber.open()
        try await terminal.wait(for: "Loud title")
        terminal.press(.enter)
        try await terminal.wait(for: "Loud body")
        terminal.send("L")
        try await terminal.wait(forBoxSaying: "loud.example/more")
        terminal.press(.control("c"))
        try await terminal.waitForExit()
        #expect(traces(in: terminal) == [] && terminal.screen.clipboard == nil)
    }

    @Test func aNameCannotAddAFeedToAnExport() async throws {
        let name = #"\"/><outline xmlUrl=\"https://planted.example/\"/><!-- ]]> &amp;"#
        serve(feed: name, items: [])
        try await subscriber.follow(["https://loud.example/feed"])
        let opml = try await subscriber.run(["export"]).output
        let other = try Subscriber()
        #expect(try await other.run(["import", "-"], input: opml).output.hasPrefix("Added 1 feed."))
        #expect(try await other.run(["export"]).output == opml)
    }

    @Test func theBrowserIsGivenOneWebAddressAndNoShell() async throws {
        let home = subscriber.home.folder.path
        let link = "https://loud.example/a?b=$(touch${IFS}\(home)/ran);c='d'&e"
        let others = ["javascript:alert(1)", "file://\(home)/notes", "data:text/html,a", "mailto:a@loud.example"]
        serve(feed: "Loud", items: (others + [link]).map { #"{"id": "\#($0)", "title": "Story", "url": "\#($0)"}"# })
        try await subscriber.follow(["https://loud.example/feed"])
        try #"printf '%s\n' "$#" "$@" >>"$HOME/opened""#.write(
            toFile: home + "/browser", atomically: false, encoding: .utf8)

        let terminal = try subscriber.open(under: ["BROWSER=sh \(home)/browser"])
        try await terminal.wait(for: "● Story")
        terminal.send("ojojojojo")
        var opened = ""
        try await terminal.wait(until: "the browser has run") { _ in
            opened = (try? String(contentsOfFile: home + "/opened", encoding: .utf8)) ?? ""
            return opened.hasSuffix("&e\n")
        }
        #expect(opened == "1\n\(link)\n" && !FileManager.default.fileExists(atPath: home + "/ran"))
    }

    @Test func aFeedCannotHaveALocalFileRead() async throws {
        let file = subscriber.home.folder.appending(path: "notes.xml")
        try Data("<rss><channel><item><title>Private</title></item></channel></rss>".utf8).write(to: file)
        let local = "file://" + file.path
        let feed = """
            <!DOCTYPE rss SYSTEM "\(local)" [<!ENTITY notes SYSTEM "\(local)"><!ENTITY % all SYSTEM "\(local)">%all;]>
            <rss xmlns:xi="http://www.w3.org/2001/XInclude" xml:base="\(local)"><channel><item>
            <title>Public &notes;<xi:include href="\(local)" parse="text"/></title><link>\(local)</link>
            </item></channel></rss>
            """
        let page = #"<html><link rel="alternate" type="application/rss+xml" href="\#(local)"></html>"#
        subscriber.newsroom.serve(LoopbackReply(feed), at: "entity.example/feed")
        subscriber.newsroom.serve(LoopbackReply(page), at: "page.example/")
        subscriber.newsroom.serve(.redirect(to: local), at: "moved.example/")

        let outcomes = try await [
            subscriber.run(["add", "entity.example/feed"]), subscriber.run(["add", "page.example"]),
            subscriber.run(["add", "moved.example"]), subscriber.run(["read", "https://moved.example/"]),
            subscriber.run(["import", "-"], input: #"<opml><body><outline xmlUrl="\#(local)"/></body></opml>"#),
            subscriber.run(["articles", "--following", "--json"]),
        ]
        #expect(outcomes.map(\.status) == [0, 1, 1, 1, 1, 0])
        #expect(!outcomes.contains { ($0.output + $0.errors).contains("Private") })
        #expect(try outcomes.last?.strings("title").count == 1)
        #expect(try outcomes.last?.strings("link") == [])
    }

    private func traces(in terminal: PseudoTerminal) -> [String] {
        Self.traces.filter { Array(terminal.transcript.utf8).contains($0.utf8) }
    }

    private func serve(feed title: String, items: [String]) {
        let feed = #"{"title": "\#(title)", "items": [\#(items.joined(separator: ","))]}"#
        subscriber.newsroom.serve(LoopbackReply(feed), at: "loud.example/feed")
    }

    /// JSON can spell any control, and HTML can spell it again inside that.
    private func serveControls() {
        let raw = Self.commands
        let spelled = "&#27;]0;T&#7;&#x1b;[7777J&#x202e;"
        let html =
            "<p>Loud body \(raw) \(spelled) <a href='https://loud.example/more'>\(spelled)more</a></p><pre>\(spelled)</pre>"
        let item = """
            {"id": "1", "title": "Loud title \(raw)", "url": "https://loud.example/\(raw)", "summary": "\(raw)",
             "author": {"name": "\(raw)"}, "content_html": "\(html)"}
            """
        serve(feed: "Loud \(raw)", items: [item])
        let page = "<html><title>Loud \(spelled)</title><body>\(String(repeating: html, count: 9))</body></html>"
        subscriber.newsroom.serve(LoopbackReply(page), at: "loud.example/page")
    }
}
