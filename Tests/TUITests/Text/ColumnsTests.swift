import Testing

@testable import TUI

struct ColumnsTests {
    /// A text, what is shown for it, and the columns that takes.
    private static let cases: [(String, String, Int)] = [
        ("", "", 0),
        ("plain", "plain", 5),
        ("Łódź", "Łódź", 4),
        ("駅長の猫", "駅長の猫", 8),
        ("한글", "한글", 4),
        ("\u{1112}\u{1161}\u{11AB}", "\u{1112}\u{1161}\u{11AB}", 2),
        ("ｶﾅＡ", "ｶﾅＡ", 4),
        ("e\u{301}", "e\u{301}", 1),
        ("\u{301}e", "e", 1),
        ("e\u{301}\u{302}\u{303}\u{304}\u{305}", "e\u{301}\u{302}\u{303}", 1),
        ("مرحبا", "مرحبا", 5),
        ("م\u{64E}ر\u{652}", "م\u{64E}ر\u{652}", 2),
        ("می\u{200C}شود", "می\u{200C}شود", 5),
        ("कि", "कि", 2),
        ("🎬", "🎬", 2),
        ("👍🏽", "👍", 2),
        ("👨‍👩‍👧 x", "👨 x", 4),
        ("👩🏽‍🚀🎬", "👩🎬", 4),
        ("❤\u{FE0F}", "❤", 1),
        ("1\u{FE0F}\u{20E3}", "1", 1),
        ("🇯🇵", "JP", 2),
        ("co\u{AD}op\u{200B}\u{FEFF}", "coop", 4),
        ("\u{10FFFF}", "\u{FFFD}", 1),
    ]

    @Test(arguments: cases)
    func textIsDrawnAsItIsMeasured(text: String, shown: String, columns: Int) {
        var canvas = Canvas(size: Size(width: 20, height: 1))
        canvas.draw(Line(text) + Line("|"), in: canvas.bounds)

        #expect(text.columns == columns)
        #expect(Array(canvas.text.unicodeScalars) == Array((shown + "|").unicodeScalars))
        #expect(canvas[Point(x: columns, y: 0)].text == "|")
    }

    @Test(arguments: [
        ("abcde", 5, "abcde"), ("abcdef", 5, "abcd…"), ("abc", 1, "…"), ("abc", 0, ""), ("abc", -1, ""),
        ("駅長の猫", 6, "駅長…"), ("駅長の猫", 7, "駅長の…"), ("駅", 1, "…"), ("किकिकि", 4, "कि…"), ("a\nb", 5, "a b"),
    ])
    func truncationKeepsLettersWhole(text: String, width: Int, expected: String) {
        #expect(Line(text).truncated(to: width).text == expected)
    }

    @Test func paddingCountsColumns() {
        #expect(Line("駅").padded(to: 4).text == "駅  ")
        #expect(Line("駅長").padded(to: 3).text == "駅長")
    }
}
