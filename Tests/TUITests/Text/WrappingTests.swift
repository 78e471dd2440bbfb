import Glibc
import TestSupport
import Testing

@testable import TUI

struct WrappingTests {
    private static let cases: [(String, Int, [String])] = [
        ("", 5, [""]),
        ("one two three", 7, ["one two", "three"]),
        ("one    two", 4, ["one", "two"]),
        ("one\n\ntwo", 9, ["one", "", "two"]),
        ("one \ntwo", 3, ["one", "two"]),
        ("one   ", 3, ["one"]),
        ("  indented", 6, ["  inde", "nted"]),
        ("a abcdefgh", 4, ["a", "abcd", "efgh"]),
        ("at 10\u{A0}km", 6, ["at", "10\u{A0}km"]),
        ("one\u{A0}two\u{A0}three", 9, ["one\u{A0}two", "three"]),
        ("well-known", 7, ["well-", "known"]),
        ("at -12", 5, ["at", "-12"]),
        ("駅長の猫", 5, ["駅長", "の猫"]),
        ("駅長。猫", 4, ["駅", "長。", "猫"]),
        ("駅「猫」", 6, ["駅", "「猫」"]),
        ("किकि", 3, ["कि", "कि"]),
        ("駅a", 1, ["駅", "a"]),
        ("ab", 0, ["a", "b"]),
    ]

    @Test(arguments: cases)
    func rowsBreakWhereAReaderExpects(text: String, width: Int, rows: [String]) {
        #expect(Line(text).wrapped(to: width).map(\.text) == rows)
    }

    @Test func noTextIsLostAtAnyWidth() {
        var random = SeededGenerator(seed: 1)
        let pieces = [
            "The", "well-known", "駅長の猫", "。", "「はい」", "e\u{301}", "مرحبا", "🎬", "किकि", "https://a.example/long/path",
            "—", "-", " ", " ", " ", "  ", "\n",
        ]
        for _ in 1...600 {
            let text = random.text(of: pieces, count: 0...25)
            let width = random.number(in: 2...random.pick([6, 90]))
            let rows = Line(text).wrapped(to: width)
            let kept = rows.flatMap(\.text.unicodeScalars).filter { $0 != " " }
            #expect(kept == Array(text.unicodeScalars).filter { !$0.properties.isWhitespace }, "\(text) in \(width)")
            #expect(rows.allSatisfy { $0.width <= width }, "\(text) in \(width)")
        }
    }

    @Test func stylesSurviveABreak() {
        let bold = Style(attributes: .bold)
        let rows = (Line("a ") + Line("b c", style: bold)).wrapped(to: 3)
        #expect(rows == [Line("a ") + Line("b", style: bold), Line("c", style: bold)])
    }

    @Test(arguments: [(0, []), (1, ["one…"]), (2, ["one", "two…"]), (3, ["one", "two", "six"])] as [(Int, [String])])
    func aLimitMarksWhatIsLeftOut(limit: Int, rows: [String]) {
        #expect(Line("one two six\n").wrapped(to: 5, limit: limit).map(\.text) == rows)
    }

    /// Sixteen times the text would take 256 times as long if the work were quadratic.
    @Test func theWorkIsLinear() {
        for unit in ["word ", "x", " ", "駅", "。", "\n", "\u{301}", "\u{1B}]", "\u{1B}[1", "\u{9D}a"] {
            #expect(cost(of: unit, count: 16_000) < cost(of: unit, count: 1_000) * 80, "\(Array(unit.utf8))")
        }
    }

    /// In this thread's processor time, which other work on the machine does not add to.
    private func cost(of unit: String, count: Int) -> Duration {
        let line = Line("a" + String(repeating: unit, count: count))
        let start = processorTime
        _ = line.wrapped(to: 40)
        return processorTime - start
    }

    private var processorTime: Duration {
        var time = timespec()
        clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time)
        return .seconds(time.tv_sec) + .nanoseconds(time.tv_nsec)
    }
}
