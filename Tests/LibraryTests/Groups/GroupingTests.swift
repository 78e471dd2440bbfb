import Feeds
import Foundation
import Reactive
import Testing

@testable import Library

@MainActor
struct GroupingTests {
    let rig = Rig()

    init() throws {
        try rig.addBackground()
    }

    @Test func eachEventIsAGroup() throws {
        try rig.report(Rig.ferry)
        try rig.report(Rig.clock)
        try rig.report("Night market opens on the quay", by: "a")
        try rig.group()
        #expect(try rig.groups() == [Set(Rig.ferry), Set(Rig.clock)])
    }

    @Test(arguments: [
        [
            "Le ferry de nuit revient dans le port d'Ansel", "Retour du ferry de nuit pour Ansel",
            "Le prix du pain monte dans les villes de la côte", "La grève est finie dans les écoles de la région",
        ],
        [
            "Nachtfähre kehrt nach Ansel zurück", "Ansel hat die Nachtfähre zurück",
            "Der Brotpreis ist nicht mehr zu halten", "Der Streik ist nicht mehr zu stoppen",
        ],
        [
            "Ночной паром вернулся в Ансель", "В Анселе снова ходит ночной паром", "Цены на хлеб выросли после засухи",
            "Школы на юге открылись после ремонта",
        ],
        [
            "عودة العبارة الليلية إلى أنسيل", "عبارة ليلية تصل أنسيل من جديد", "ارتفاع سعر الخبز في المدن بعد الجفاف",
            "افتتاح المدارس في الجنوب بعد الصيانة",
        ],
        ["रात की नौका अंसेल लौटी", "अंसेल में रात की नौका फिर शुरू", "सूखे के बाद रोटी की कीमत में तेजी", "दक्षिण के स्कूलों में छुट्टी की घोषणा"],
        ["夜行フェリーが三十年ぶりに安瀬島で復活", "安瀬島への夜行フェリー、三十年ぶり再開", "パンの値段が上がっていることについて", "学校が休みになっていることについて"],
        ["安瑟岛夜间渡轮三十年后恢复运营", "时隔三十年 安瑟岛夜间渡轮复航", "面包价格在干旱之后上涨了", "南方的学校在维修之后开放了"],
    ])
    func otherLanguagesAreGroupedByWhatTheySay(titles: [String]) throws {
        try rig.report(titles)
        try rig.group()
        #expect(try rig.groups() == [Set(titles.prefix(2))])
    }

    @Test func aLibraryWithNothingElseIsGroupedToo() throws {
        let new = Rig()
        try new.report(Rig.clock)
        try new.group()
        #expect(try new.groups() == [Set(Rig.clock)])
    }

    @Test func oneOutletCannotVouchForItself() throws {
        for title in Rig.ferry { try rig.report(title, by: "a") }
        try rig.group()
        #expect(try rig.groups().isEmpty)
    }

    @Test(arguments: [
        ("https://www.quay.co.uk/a", "Quay World", "https://sport.quay.com/b", "Quay Sport", true),
        ("https://www.thelantern.example/a", "Lantern", "https://news.google.com/b", "The Lantern", true),
        ("https://news.google.com/a", "Heron", "https://news.google.com/b", "Lantern", false),
        ("https://feeds.feedburner.com/a", "Heron", "https://feeds.feedburner.com/b", "Lantern", false),
        ("http://127.0.0.1/a", "Heron", "http://127.0.0.1/b", "Lantern", false),
        ("https://heron.co.uk/a", "News", "https://lantern.co.uk/b", "News", false),
    ])
    func anOutletIsAPublisher(link: String, source: String, otherLink: String, other: String, isSame: Bool) {
        let outlets = Set([(link, source), (otherLink, other)].map { Outlet(link: WebAddress($0), source: $1) })
        #expect(outlets.count == (isSame ? 1 : 2))
    }

    @Test func templatedHeadlinesStayApartOnceTheyAreHabits() throws {
        for week in 0..<8 {
            for (outlet, number) in [("a", 10 + week), ("b", 70 + week)] {
                try rig.report("Weekly gardening links \(number)", by: outlet, hoursAgo: 200 - 24 * Double(week))
            }
        }
        try rig.group()
        let grouped = try rig.groups().joined()
        #expect(!grouped.isEmpty)
        #expect(grouped.allSatisfy { $0.last ?? "9" < "3" })
    }

    @Test func reportsDaysApartAreDifferentEvents() throws {
        try rig.report(Rig.ferry[0], by: "a", hoursAgo: 100)
        try rig.report(Rig.ferry[0] + " again", by: "b")
        try rig.group()
        #expect(try rig.groups().isEmpty)
    }

    @Test(arguments: [3.0, 0.5])
    func aLaterArrivalJoinsWhateverItsDate(hoursAgo: Double) throws {
        try rig.report(Rig.ferry.prefix(2))
        try rig.group()
        try rig.report(Rig.ferry[2], by: "z", hoursAgo: hoursAgo)
        try rig.group()
        #expect(try rig.groups() == [Set(Rig.ferry.prefix(3))])
    }

    @Test func anEditedTitleKeepsItsGroup() throws {
        let item = { Item($0, guid: "1", link: "https://z.example/1", date: (rig.clock.date - 3_600).iso8601) }
        try rig.report(Rig.ferry.prefix(2))
        try rig.library.follow([listed("z.example")]).answer()
        try rig.publish([item(Rig.ferry[2])], at: "z.example")
        try rig.group()
        try rig.publish([item("Correction")], at: "z.example")
        try rig.group()
        #expect(try rig.groups() == [[Rig.ferry[0], Rig.ferry[1], "Correction"]])
    }

    @Test func anArticleThatIsTakenOutStaysOutUntilThatIsUndone() throws {
        try rig.report(Rig.ferry.prefix(3))
        try rig.group()
        let undo = try rig.library.ungroup(rig.article(Rig.ferry[0])).answer()
        try rig.report(Rig.ferry[3], by: "z")
        try rig.group()
        #expect(try rig.groups() == [Set(Rig.ferry[1...3])])
        #expect(try rig.groupedRows().count == 2)
        try rig.library.undo(undo).answer()
        #expect(try rig.groups() == [Set(Rig.ferry[0...3])])
    }

    @Test func oldVectorsAreDroppedAndTheirGroupsStay() throws {
        try rig.report(Rig.ferry)
        try rig.group()
        rig.wait(days: 40)
        try rig.report("Something else", by: "z")
        try rig.group()
        let counts = try rig.library.writer.queue.perform(.read) { database in
            try [database.integer("SELECT count(*) FROM vectors"), database.integer("SELECT count(*) FROM placements")]
        }.get()
        #expect(counts == [1, 7])
        #expect(try rig.groups() == [Set(Rig.ferry)])
    }

    @Test func aVectorSurvivesItsBytes() {
        var (vector, frequencies) = (TermVector(title: Rig.ferry[0], summary: Rig.ferry[1]), TermFrequencies())
        frequencies.addArticle(with: vector.terms)
        vector.weigh(by: frequencies)
        vector.terms[1].isHabit = true
        let copy = TermVector(data: vector.data)
        #expect(copy.terms.map(\.id) == vector.terms.map(\.id))
        #expect(copy.terms.map(\.isHabit) == vector.terms.map(\.isHabit))
        #expect(abs(copy.similarity(to: vector, by: frequencies) - 1) < 0.001)
        #expect(TermVector(title: "Ferry", summary: nil).data.count == 6)
    }

    @Test func articlesFromTheWebAreGroupedInTheirOwnOrder() throws {
        let titles = [Rig.clock[0], Rig.ferry[0], "Bread is dearer", Rig.ferry[1], Rig.clock[1], Rig.ferry[2]]
        let rows = titles.enumerated().map { ArticleRow(Article(id: "\($0)", title: $1, source: "Outlet \($0)")) }
        #expect(
            try rig.library.grouping(rows).answer().map { Set($0.articles.map(\.id)) } == [
                ["0", "4"], ["1", "3", "5"], ["2"],
            ])
        try rig.library.ungroup(rows[4].article).answer()
        #expect(try rig.library.grouping(rows).answer().map(\.articles.count) == [1, 3, 1, 1])
    }

    @Test func coverageIsTheGroupAndThenWhatIsLikeIt() throws {
        try rig.report("Little Ansel petitions for night ferry", by: "a", hoursAgo: 300)
        try rig.report(Rig.ferry.prefix(3))
        try rig.report(Rig.clock)
        try rig.group()
        try rig.library.setMuted(true, .source("c")).answer()
        let coverage = try rig.library.coverage(of: rig.article(Rig.ferry[0])).answer()
        #expect(coverage.sameEvent.map(\.article.title) == [Rig.ferry[1]])
        #expect(coverage.related.map(\.article.title) == ["Little Ansel petitions for night ferry"])

        let fromWeb = try rig.library.coverage(of: Article(id: "web", title: Rig.clock[0], source: "Web")).answer()
        #expect(fromWeb.sameEvent.isEmpty)
        #expect(fromWeb.related.map(\.article.title) == [Rig.clock[0]])
    }
}
