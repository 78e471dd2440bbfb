import Feeds
import Reactive
import Testing

@testable import Library

@MainActor
struct TagTests {
    private let rig: Rig = Rig()
    private let later: TagName = TagName(stored: "later")
    private let found: Article = Article(
        id: "found", title: "Found on the web", source: "Quay", body: String(repeating: "tide ", count: 2_000))

    @Test(arguments: [
        ("later", "later"), (" #To  Read ", "to-read"), ("Éte", "éte"), ("C++", "c++"), ("駅", "駅"), ("🎬", "🎬"),
        ("a\u{7}b\nc", "ab-c"),
    ])
    func aNameIsFolded(typed: String, stored: String) throws {
        #expect(try TagName(typed).text == stored)
    }

    @Test(arguments: [
        ("", "a letter"), ("#", "a letter"), ("--", "a letter"), ("a,b", "“,”"), ("a\"b", "“\"”"), ("is:read", "“:”"),
        (String(repeating: "a", count: 41), "at most 40"),
        ("a" + String(repeating: "\u{301}", count: 99), "at most 40"),
    ])
    func aBadNameIsRefusedWithItsReason(typed: String, reason: String) {
        let refusal = #expect(throws: TagName.Refusal.self) { try TagName(typed) }
        #expect(refusal?.message.contains(reason) == true)
    }

    @Test func undoTakesATagOnlyFromTheArticlesThatGainedIt() throws {
        let articles = ["One", "Two"].map { Article(id: $0, title: $0, source: "Quay") }
        try rig.store(articles, in: "list")
        try rig.library.setTagged(true, [articles[0]], with: later).answer()
        let undo = try rig.library.setTagged(true, articles, with: later).answer()
        #expect(try rig.library.tags().answer() == [TagCount(name: "later", count: 2)])
        #expect(try rig.library.setTagged(true, articles, with: later).answer().isEmpty)

        try rig.library.undo(undo).answer()
        #expect(try rig.titles(.tag("later")) == ["One"])
        #expect(try rig.titles().count == 2)
    }

    @Test func anArticleFromTheWebIsStoredForAsLongAsItHasATag() throws {
        let work = TagName(stored: "work")
        for name in [later, work] { try rig.library.setTagged(true, [found], with: name).answer() }
        try rig.library.setSaved(true, found).answer()
        try rig.library.setSaved(false, found).answer()
        try rig.library.setTagged(false, [found], with: work).answer()
        #expect(try rig.titles(.tag("later"), search: "tide") == [found.title])

        let undo = try rig.library.setTagged(false, [rig.article(found.title)], with: later).answer()
        #expect(try rig.titles().isEmpty)

        try rig.library.undo(undo).answer()
        #expect(try rig.library.wholeArticle(rig.article(found.title)).answer().body == found.body)
        try rig.checkIndex()
    }
}
