import Feeds
import Foundation
import Library
import TestSupport
import Testing

@testable import Providers
@testable import TUI
@testable import ViewModels

@MainActor
struct LooksTests {
    private let network: FaultyNetwork = FaultyNetwork()

    @Test(arguments: [true, false])
    func theBarFillsItsRowAndNothingInItIsDim(isFocused: Bool) {
        var frame = Frame(size: Size(width: 8, height: 2), now: .distantPast)
        let row = frame.canvas.bounds.row(0)
        frame.draw(Line(" 駅 a", style: .dim), in: row)
        frame.drawSelection(in: row, isFocused: isFocused)
        #expect(frame.canvas.text == "\(isFocused ? "▌" : "▏")駅 a\n")
        let bar = Style(background: isFocused ? .selection : .inactiveSelection)
        #expect(frame.canvas.cells(inRow: 0).allSatisfy { $0.style == bar })
    }

    @Test(arguments: [(0, "▐▐........"), (1, ".▐▐......."), (39, ".......▐▐."), (40, "........▐▐")])
    func theScrollbarReachesAnEndOnlyAtThatEnd(top: Int, expected: String) {
        var frame = Frame(size: Size(width: 1, height: 10), now: .distantPast)
        frame.canvas.fill(frame.canvas.bounds, with: ".")
        frame.drawScrollbar(showing: top..<top + 10, of: 50, in: frame.canvas.bounds)
        #expect(frame.canvas.text.filter { $0 != "\n" } == expected)
    }

    @Test func aHeadingNamesTheFeedTheAuthorTheDateAndTheTags() throws {
        let date = try #require(LocalTime.start(ofYear: 2026, month: 1, day: 25)) + 9 * 3_600 + 42 * 60
        var row = ArticleRow(Article(id: "1", title: "Plan", source: "Harbour Times", author: "Ann Reed", date: date))
        row.tags = ["later", "quay"]
        var prose = Prose(width: 32)
        prose.addHeading(of: row, wordCount: 0, place: "3 of 20", highlighting: .empty, now: date + 86_400)
        let expected = ["Plan", "Harbour Times · Ann Reed", "25 Jan, 09:42 · 3 of 20", "#later #quay"]
        #expect(prose.rows.map(\.line.text) == expected)
        #expect(prose.rows[1].line.spans.first?.style == .hue(of: "Harbour Times"))
    }

    @Test func theReaderCountsItsPlaceInTheList() {
        let user = User(width: 80, height: 24)
        user.wait()
        user.press(.enter)
        #expect(user.sees("1 of "))
        user.press("J", "J")
        #expect(user.sees("3 of "))
    }

    @Test func aWidePageHasItsHeadingsAndLinksBesideIt() {
        let filler = String(repeating: "<p>Tide.</p>", count: 30)
        let html = "<h2>Ebb</h2><p>See <a href='https://quay.example/a'>this</a>.</p>\(filler)<h2>Flood</h2>\(filler)"
        let document = Document(html: html, base: nil)
        var prose = Prose(width: Prose.maximumWidth)
        prose.add(document)
        prose.margins = PageMargins(of: prose, links: document.links, footer: [])
        let pager = Pager()
        func draw(width: Int) -> Frame {
            var frame = Frame(size: Size(width: width, height: 20), now: .distantPast)
            pager.draw(prose, in: Pager.column(in: frame.canvas.bounds), on: &frame)
            return frame
        }

        #expect(!draw(width: 120).canvas.text.contains("Contents"))
        let wide = draw(width: 200)
        let lines = wide.canvas.text.split(separator: "\n")
        #expect(lines[1].contains("› Ebb") && lines[2].contains("this[1]"))
        #expect(lines[2].contains("[1] https://quay.example/a"))
        wide.action(at: Point(x: 14, y: 2))?.perform()
        #expect(draw(width: 200).canvas.text.contains("› Flood"))
    }

    @Test func unreadStoriesAreStrongAndReadOnesDim() {
        let user = User(width: 80, height: 24, transport: network.connect)
        user.press("4")
        #expect(user.style(of: "One-character") == .bold)
        user.press("j", "m", "g")
        #expect(user.style(of: "One-character") == .dim)
    }

    @Test func aStoryTakesOneLineWhereThereIsRoom() {
        var story = Story(id: 1, title: "A clock that runs on the tide")
        (story.points, story.commentCount) = (1_612, 1_100)
        let visit = ThreadVisit(id: "1", newestComment: 1, commentCount: 1_088)
        let row = StoryRow(story, marks: ArticleRow(story.article), lastVisit: visit)
        func lines(width: Int) -> [Line] {
            StoryLines(row: row, layout: RowLayout(width: width, search: .empty, now: .now)).lines
        }
        #expect(lines(width: 110).map(\.width) == [110] && lines(width: 78).count == 2)
        #expect(lines(width: 110).first?.text.contains("1,612▲ 1,100 comments +12") == true)
    }

    @Test func aThreadHasABarAndAHueForEachDepth() {
        let user = User(transport: network.connect)
        user.press("4", .enter, "j")
        #expect(user.style(of: "greybeard_loop")?.background == .selection)
        #expect(user.style(of: "tabstop") == .author(atDepth: 1) && user.style(of: "lintel") == .author(atDepth: 3))
        user.press("G")
        #expect(user.sees("Forgotten server") && user.sees("▐") && !user.sees("top-level comments"))

        user.resize(width: 200, height: 30)
        user.click("5 replies")
        #expect(user.sees("top-level comments") && user.sees("1 of 11"))
    }

    @Test func aGridHasTheBarOnACaption() {
        let user = User()
        user.press("3", "v")
        user.wait()
        #expect(user.style(of: "▌")?.background == .selection)
    }

    @Test(arguments: [20, 74, 114, 194])
    func theHelpShowsEveryWordWithinItsWidth(width: Int) {
        let bindings = Keymap.standard.bindings
        let lines = KeyTable(bindings: bindings).lines(within: Size(width: width, height: 18))
        let text = lines.map(\.text).joined(separator: " ")
        #expect(lines.allSatisfy { $0.width <= width })
        #expect(bindings.flatMap { $0.help.split(separator: " ") }.filter { $0.count < 10 && !text.contains($0) } == [])
    }

    @Test func theHelpOffersScrollingOnlyWhereThereIsMore() {
        let user = User(width: 120, height: 50)
        user.press("5")
        user.wait()
        user.press("?")
        #expect(user.sees("remove this place") && !user.sees("PgUp"))
        user.press(.escape)
        user.resize(width: 120, height: 16)
        user.press("?")
        #expect(user.sees("PgUp"))
    }
}

extension User {
    /// The style at the start of some text.
    fileprivate func style(of text: String) -> Style? {
        for (y, line) in screen.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            guard let range = line.firstRange(of: text) else { continue }
            return terminal.canvas[Point(x: String(line[..<range.lowerBound]).columns, y: y)].style
        }
        return nil
    }
}
