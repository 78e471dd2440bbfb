import Testing

@testable import TUI

struct TerminalCharsetTests {
    private static let cases: [([String: String], TerminalCharset)] = [
        ([:], .unicode),
        (["LANG": "de_DE.utf8"], .unicode),
        (["LC_ALL": "", "LANG": "en_GB.UTF-8"], .unicode),
        (["LC_ALL": "C", "LANG": "en_GB.UTF-8"], .ascii),
        (["LC_CTYPE": "en_US.ISO-8859-1"], .ascii),
    ]

    @Test(arguments: cases)
    func theLocaleDecides(environment: [String: String], expected: TerminalCharset) {
        #expect(TerminalCharset(environment: environment) == expected)
    }

    @Test func asciiStandsInForTheRest() {
        let lookalikes = "┌─“Łódź”…█駅".unicodeScalars.map(TerminalCharset.lookalike(for:))
        #expect(String(String.UnicodeScalarView(lookalikes)) == "+-\"Lodz\".#?")
    }
}
