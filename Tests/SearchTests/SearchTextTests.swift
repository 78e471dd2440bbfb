import Feeds
import Search
import Testing

struct SearchTextTests {
    static let matches: [(String, String, Bool)] = [
        ("har pla", "Plan for the harbour", true), ("arbour", "Harbour", false), ("ferry plan", "Ferry", false),
        ("zurich", "Zürich", true), ("ZÜRICH", "zu\u{308}rich", true), ("lodz", "Łódź", true),
        ("strasse", "Straße", true), ("STRAẞE", "strasse", true), ("istanbul", "İSTANBUL", true),
        ("οδος", "ΟΔΌΣ", true), ("москв", "Москва", true), ("abc", "ＡＢＣ", true), ("office", "oﬃce", true),
        ("harbour", "har\u{AD}bour", true), ("\"acme\"", "Acme™", true), ("كتب", "كَتَبَ", true),
        ("東京", "明日の東京は雨", true), ("東京", "京都の東", false), ("ガラス", "窓のｶﾞﾗｽが", true),
        ("カラス", "ガラス", false), ("서울", "동서울역에서", true), ("iphone", "新型iPhone発売", true),
        ("ไทย", "ประเทศไทย", true), ("🚢", "A 🚢 sails", true),
        ("\"night boat\"", "The night boat", true), ("\"night boat\"", "Boat night", false),
        ("\"night boat\"", "Night boats", false), ("\"night bo", "Night boats", true),
        ("“night boat”", "Boat night", false), ("don't", "Don’t go", true), ("covid-19", "Covid 19", true),
        ("boat -night", "Night boat", false), ("-art", "An article", true), ("-\"night boat\"", "Boat night", true),
        ("-\"night boat\"", "Night boat", false), ("a OR b", "a", false), ("", "Anything", true),
        ("\" - *", "Anything", true),
    ]

    @Test(arguments: matches)
    func matching(query: String, text: String, isMatch: Bool) {
        #expect(SearchText(query).matches(text) == isMatch)
    }

    static let highlights: [(String, String, [String])] = [
        ("zur", "From Zürich to Zurich", ["Zür", "Zur"]), ("zu", "Zu\u{308}rich", ["Zu\u{308}"]),
        ("stras", "Straße", ["Straß"]), ("har harb", "A harbour", ["harb"]), ("東京", "明日の東京は", ["東京"]),
        ("\"night boat\" the", "The night, boat", ["The", "night, boat"]), ("boat -ferry", "👨‍👩‍👧 boat", ["boat"]),
        ("", "Anything", []),
    ]

    @Test(arguments: highlights)
    func highlighting(query: String, text: String, pieces: [String]) {
        let found = SearchText(query).ranges(in: text).map { String(text[$0]) }
        #expect(found == pieces)
    }

    @Test func straySpacesMakeNoDifference() {
        #expect(SearchText("  night \t boat\n") == SearchText("night boat"))
    }

    @Test func onlyVisibleTextIsFolded() {
        let folded = FoldedText(html: "<p class=wide>Caf&eacute; <b>o</b>pen</p><script>hidden()</script><p>東京</p>")
        #expect(folded.text == " cafe open 東 京 ")
        #expect(folded.wordCount == 3)
    }
}
