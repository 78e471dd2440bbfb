import Search
import Testing

struct KeywordsTests {
    @Test(arguments: [
        ("The U.S. mayor's 14,000 trampolines", ["us", "mayor", "14000", "tramp"]),
        ("Version 7.2.1 fixes 2, 3 and 4.", ["versi", "7.2.1", "fixes", "2", "3", "4"]),
        ("ＦＥＲＲＹ ferry Ferry’s ﬁne", ["ferry", "fine"]),
        ("Covid19variant 🚢", ["covid19variant"]),
        ("Men die in the war over Los Angeles", ["men", "die", "war", "los", "angel"]),
        ("Le maire ferme l'école pour une semaine", ["maire", "ferme", "école", "semai"]),
        ("Die Fähre fährt nicht mehr", ["fähre", "fährt", "mehr"]),
        ("Паром вернулся в порт", ["паром", "верну", "порт"]),
        ("عودة العَبّارة إلى الميناء", ["عودة", "عبارة", "ميناء"]),
        ("बंदरगाह में नाव", ["बंदरग", "नाव"]),
        ("Phà đêm trở lại, pha\u{300} cũ", ["phà", "đêm", "trở", "lại", "cũ"]),
        ("夜行フェリーが港町で復活", ["夜行", "フェリー", "港町", "復活"]),
        ("夜间渡轮在港口恢复", ["夜间", "间渡", "渡轮", "港口", "口恢", "恢复"]),
        ("… '", []),
    ])
    func keywords(text: String, expected: [String]) {
        #expect(Keywords.of(text) == expected)
    }

    @Test func aLongTextGivesOnlyItsOpening() {
        #expect(Keywords.of(String(repeating: "word ", count: 60) + "ending") == ["word"])
    }
}
