import Feeds
import Foundation
import Reactive
import Search
import TestSupport
import Testing

@testable import Library

@MainActor
final class RuleTests {
    private let folder: TemporaryFolder
    private let rig: Rig
    private var commands: [String] = []
    private var cancellables: Set<AnyCancellable> = []

    init() throws {
        folder = try TemporaryFolder()
        rig = Rig(file: folder.url.appending(path: "library.sqlite"))
        try rig.library.follow([listed("harbour.example", folders: [["Local"]])]).answer()
    }

    @Test func hidingAndHighlightingHoldForAsLongAsTheRuleStands() throws {
        try rig.publish([.article("Sponsored boats"), .article("Night ferry"), .article("Crane")])
        try rig.library.setSaved(true, rig.article("Sponsored boats")).answer()
        give(rig, ("title:sponsored", [.hide]), ("ferry folder:local", [.highlight]))
        #expect(try rig.titles().sorted() == ["Crane", "Night ferry"])
        #expect(try rig.library.count(matching: ArticleFilter(.following)).answer().unread == 2)
        #expect(try rig.feed().unread == 2)
        #expect(try rig.titles(.saved) == ["Sponsored boats"])
        #expect(try rig.rows().filter(\.isHighlighted).map(\.article.title) == ["Night ferry"])

        rig.library.rules = []
        #expect(try rig.rows().map(\.isHighlighted) == [false, false, false])
    }

    @Test func articlesFromTheWebAreHiddenAndHighlightedToo() throws {
        give(rig, ("sponsored", [.hide]), ("ferry", [.highlight]))
        let found = ["Sponsored", "Ferry", "Crane"].map { Article(id: $0, title: $0, source: "Wire") }
        #expect(try rig.library.rows(for: found).answer().map(\.isHighlighted) == [true, false])
    }

    @Test func marksAreMadeOnceAsAnArticleArrives() throws {
        try rig.publish([.article("Old ferry")])
        give(rig, ("ferry", [.read, .save, .tag("boats")]), ("tag:boats", [.tag("water")]))
        try rig.publish([.article("New ferry"), .article("Crane"), .article("Old ferry")])
        let marked = try rig.rows(matching: "is:read is:saved")
        #expect(marked.map(\.article.title) == ["New ferry"] && marked.map(\.tags) == [["boats", "water"]])

        try rig.library.setRead(false, rig.article("New ferry")).answer()
        try rig.publish([Item("New ferry, corrected", link: marked[0].article.link?.text), .article("Crane")])
        #expect(try rig.readTitles() == [])
        try rig.checkIndex()
    }

    @Test func aFirstFetchIsMarkedButRunsNoCommand() throws {
        give(rig, ("ferry", [.run("notify"), .tag("boats")]))
        try rig.publish([.article("Old ferry")])
        try rig.store([Article(id: "wire/1", title: "Wire ferry", source: "Wire")], in: "wire")
        #expect(try rig.rows(matching: "tag:boats").count == 2 && commands.isEmpty)

        try rig.publish([.article("New ferry"), .article("Crane"), .article("Old ferry")])
        try rig.store([Article(id: "wire/2", title: "Late ferry", source: "Wire")], in: "wire")
        #expect(commands == ["notify New ferry [\"boats\"]", "notify Late ferry [\"boats\"]"])
    }

    @Test func whatAnEarlierRuleHidesRunsNoCommand() throws {
        give(rig, ("sponsored", [.hide, .run("log")]), ("ferry", [.run("notify")]))
        try rig.publish([.article("Crane")])
        try rig.publish([.article("Sponsored ferry"), .article("Ferry"), .article("Crane")])
        #expect(commands == ["log Sponsored ferry []", "notify Ferry []"])
    }

    @Test func twoProcessesRunACommandOnceBetweenThem() throws {
        let other = Rig(file: folder.url.appending(path: "library.sqlite"))
        for each in [rig, other] { give(each, ("ferry", [.run("notify")])) }
        try rig.publish([.article("Crane")])
        for each in [other, rig, other] { try each.publish([.article("Ferry"), .article("Crane")]) }
        #expect(commands == ["notify Ferry []"])
    }

    @Test func anArticleThatWasPrunedAndComesBackIsNoNews() throws {
        try rig.publish([.article("Ferry")])
        try rig.publish([.article("Crane")])
        rig.wait(days: 91)
        try rig.refresh()
        #expect(try rig.titles() == ["Crane"])
        give(rig, ("ferry", [.run("notify")]))
        try rig.publish([.article("Ferry"), .article("Crane")])
        #expect(try rig.titles().count == 2 && commands.isEmpty)
    }

    private func give(_ rig: Rig, _ rules: (when: String, actions: [Rule.Action])...) {
        rig.library.rules = rules.map { Rule(name: $0.when, query: Query($0.when), actions: $0.actions) }
        rig.library.ruleCommands
            .sink { [unowned self] in commands.append("\($0.command) \($0.row.article.title) \($0.row.tags)") }
            .store(in: &cancellables)
    }
}
