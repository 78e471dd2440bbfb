import Feeds
import Foundation
import Library
import TUI
import Testing
import ViewModels

@testable import newsreel

struct RecordFormatTests {
    private let now: Date = Date(timeIntervalSince1970: 7200)
    private let article: Article = Article(
        id: "1", title: "A \"b\"\r\n\tc\u{1B}\u{9B}\u{202E}\\", source: "Tide\u{07}",
        date: Date(timeIntervalSince1970: 0))

    @Test func jsonKeepsOrderAndNulls() {
        let row = #"{"title": "A \"b\" c\\", "link": null, "source": "Tide", "date": "1970-01-01T00:00:00Z", "#
        let rest = """
            "summary": null, "read": false, "saved": false, "id": "07f7c907b4b8b319", "author": null, "feed": null, \
            "folders": [], "tags": [], "note": null, "attachments": []}
            """
        #expect(RecordFormat.json.text(of: [ArticleRecord(ArticleRow(article))], now: now) == "[\n  \(row)\(rest)\n]\n")
    }

    @Test func aPipeGetsOneLineWithEveryColumn() {
        #expect(
            RecordFormat.columns.text(of: [ArticleRecord(ArticleRow(article))], now: now)
                == "1970-01-01T00:00:00Z\tTide\tA \"b\" c\\\t\n")
    }

    @Test func aTerminalGetsCards() {
        let format = RecordFormat.cards(isStyled: false, footer: "Credit")
        #expect(
            format.text(of: [ArticleRecord(ArticleRow(article))], now: now)
                == "A \"b\" c\\\n  Tide · 2 hours ago\n\nCredit\n"
        )
    }

    @Test(arguments: [(-90, "just now"), (59, "just now"), (60, "1 minute ago"), (200_000, "2 days ago")])
    func agesReadAsWords(seconds: Int, words: String) {
        #expect(Age(of: now - TimeInterval(seconds), at: now).long == words)
    }
}
