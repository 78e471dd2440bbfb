import Feeds
import Foundation
import Library
import Search
import TestSupport
import Testing

@testable import TUI

@MainActor
struct MediaTests {
    private let layout: RowLayout = RowLayout(width: 80, search: .empty, now: Date())

    private nonisolated static let recordings: [([Enclosure], String, String, String)] = [
        ([Enclosure(link: "https://q.example/a", type: "audio/mpeg", seconds: 2_520)], "", "♪ 42 min", "audio, 42 min"),
        ([Enclosure(link: "https://q.example/a.pdf"), Enclosure(link: "https://q.example/a.mp3")], "", "♪", "audio"),
        ([Enclosure(link: "https://q.example/a.mp4", type: "application/octet-stream")], "", "▶", "video"),
        ([], "https://www.youtube.com/watch?v=a", "▶", "video"), ([], "https://youtube.com/shorts/a", "▶", "video"),
    ]

    @Test(arguments: recordings)
    func audioAndVideoShowEverywhere(files: [Enclosure], link: String, badge: String, mention: String) {
        let row = ArticleRow(
            Article(id: "1", title: "Boats", link: WebAddress(link), source: "Quay", enclosures: files))
        #expect(text(layout.compactLine(for: row, time: "1h", namesSource: true)).contains("Boats \(badge)  "))
        #expect(layout.roomyLines(for: row).map(text).last == "  Quay \(badge)")
        #expect(heading(of: row) == ["Boats", "Quay · \(mention)"])
    }

    @Test func aNoteIsMarkedInTheRowAndShownUnderTheByline() {
        var row = ArticleRow(Article(id: "1", title: "Boats", source: "Quay"))
        row.note = "Ask Ann\r\nabout fares\n"
        #expect(text(layout.compactLine(for: row, time: "1h", namesSource: true)).contains("Boats ✎"))
        #expect(heading(of: row) == ["Boats", "Quay", "", "✎ Ask Ann", "┃ about fares"])

        row.note = String(repeating: "More\n", count: 100)
        #expect(heading(of: row).count == 10 && heading(of: row).last == "┃ …")
    }

    @Test func addingASiteWithSeveralFeedsOffersTheChoice() {
        let network = FaultyNetwork()
        let links = ["News", "Gone", "Sport"].map {
            #"<link rel="alternate" type="application/rss+xml" title="All the \#($0)" href="/\#($0)">"#
        }
        network.pages["/home"] = "<html><head>\(links.joined())</head></html>"
        for name in ["News", "Sport"] {
            network.pages["/" + name] = "<rss><channel><title>Quay \(name)</title></channel></rss>"
        }
        let user = User(transport: network.connect)
        user.wait()
        user.type("aquay.example/home")
        user.press(.enter)
        #expect(user.sees("It has 3 feeds") && user.sees("All the Sport") && user.sees("https://quay.example/Sport"))

        user.press(.down, .enter)
        #expect(user.sees("status 404") && user.sees("All the Sport"))
        user.type("x")
        #expect(!user.sees("All the Sport"))

        user.press(.backspace, .enter, .down, .down, .enter)
        #expect(user.sees("Following Quay Sport") && !user.sees("Add a source"))
    }

    private func heading(of row: ArticleRow) -> [String] {
        var prose = Prose(width: 40)
        prose.addHeading(of: row, wordCount: 0, highlighting: .empty, now: Date())
        return prose.rows.map { text($0.line) }
    }

    private func text(_ line: Line) -> String {
        line.spans.map(\.text).joined()
    }
}
