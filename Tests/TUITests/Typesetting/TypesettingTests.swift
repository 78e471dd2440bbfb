import Feeds
import Search
import Testing

@testable import TUI

@MainActor
struct TypesettingTests {
    private nonisolated static let table: String = """
        <table><tr><th>Route<th>Fare<th>Notes<tr><td>Quay<td>2.50<td>Runs on Fridays only<tr><td>Isle<td>12.00<td>Daily</table>
        """

    private nonisolated static let settings: [(html: String, width: Int, rows: [String])] = [
        (
            "<h2>Vote</h2>On the <a href=/a>new <b>plan</b> </a>today.<hr>", 20,
            ["Vote", "", "On the new plan[1]", "today.", "", "────────────────────"]
        ),
        (
            "<ul><li>Ferries run late at night<ul><li>Fridays</ul><li>Fares</ul><ol start=9><li>Nine<li>Ten</ol>", 20,
            ["• Ferries run late", "  at night", "  – Fridays", "• Fares", "", " 9. Nine", "10. Ten"]
        ),
        ("<ol><li><p>One<p>More<li><p>Two</ol>", 20, ["1. One", "", "   More", "", "2. Two"]),
        (
            "<blockquote><p>One<blockquote>Two</blockquote></blockquote>After", 20,
            ["│ One", "│ ", "│ │ Two", "", "After"]
        ),
        (
            "&gt; It is <i>fast</i><p>Not here:<p><pre><code>  let tide = high(at: noon)\n</code></pre>See?", 20,
            ["│ It is fast", "", "Not here:", "", "    let tide = high(", "› at: noon)", "", "See?"]
        ),
        ("<img src=/a.jpg><p>One</p><img src=/b.jpg alt='The crane'>", 20, ["One", "", "The crane"]),
        (
            table, 40,
            [
                "Route   Fare  Notes", "─────  ─────  ────────────────────", "Quay    2.50  Runs on Fridays only",
                "Isle   12.00  Daily",
            ]
        ),
        (
            table, 26,
            [
                "Route   Fare  Notes", "─────  ─────  ────────────", "Quay    2.50  Runs on",
                "              Fridays only", "", "Isle   12.00  Daily",
            ]
        ),
        (
            table, 20,
            [
                "Route: Quay", "Fare: 2.50", "Notes: Runs on", "  Fridays only", "", "Route: Isle", "Fare: 12.00",
                "Notes: Daily",
            ]
        ),
    ]

    @Test(arguments: settings)
    func setsBlocks(html: String, width: Int, rows: [String]) {
        #expect(prose(html, width: width).rows.map(\.line.text) == rows)
    }

    @Test(arguments: 1...40)
    func keepsItsParagraphsAndItsTextAtAnyWidth(width: Int) {
        let html = Self.settings.map(\.html).filter { $0 != Self.table }.joined()
        let (narrow, wide) = (prose(html, width: width), prose(html, width: 72))
        #expect(letters(byParagraphOf: narrow) == letters(byParagraphOf: wide))
        #expect(prose(html + Self.table, width: width).rows.allSatisfy { $0.line.width <= width })
        #expect(prose(Self.table + "End", width: width).rows.last?.paragraph == 2)
    }

    @Test func highlightsMatchesAcrossStylesAndLinkNumbers() {
        let search = SearchText("\"zurich plan\"")
        let spans = prose("A <a href=/a>Zü<b>rich</b></a> plan, not a plan", width: 72, search: search).rows[0].line
            .spans
        #expect(spans.filter { $0.style.attributes.contains(.reverse) }.map(\.text).joined() == "Zürich plan")
        #expect(spans.filter { $0.style == .dim }.map(\.text) == ["[1]"])
    }

    @Test func printsTheTitleAndTheLinks() {
        let document = Document(html: "The <a href=https://harbour.example/a>plan</a>.", base: nil)
        #expect(document.printed(title: "Vote") == "Vote\n════\n\nThe plan[1].\n\n[1] https://harbour.example/a\n")
    }

    private func prose(_ html: String, width: Int, search: SearchText = .empty) -> Prose {
        var prose = Prose(width: width)
        prose.add(Document(html: html, base: WebAddress("https://harbour.example/")), highlighting: search)
        return prose
    }

    private func letters(byParagraphOf prose: Prose) -> [Int: String] {
        prose.rows.reduce(into: [:]) { $0[$1.paragraph, default: ""] += $1.line.text.filter(\.isLetter) }
    }
}
