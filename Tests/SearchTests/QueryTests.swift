import Feeds
import Foundation
import Search
import Testing

struct QueryTests {
    /// A star marks a prefix, and a bar stands for `OR`.
    static let readings: [(String, String)] = [
        ("har pla", "(har* pla*)"), ("\"night boat\" -ferry", "(night boat -ferry)"), ("a OR b", "(a* | b*)"),
        ("a or b", "(a* or* b*)"), ("a b OR c", "((a* b*) | c*)"), ("a (b OR c)", "(a* (b* | c*))"),
        ("-(a OR b)", "(-a* -b*)"), ("-(a -b)", "(-a* | b)"), ("((a))(b)", "(a* b*)"), ("(a OR b", "(a* | b*)"),
        ("a) b", "(a* b*)"), ("f(x)", "f x*"), ("\"a OR b\"", "a or b"), ("OR", "or*"), ("a OR", "(a* or*)"),
        ("(OR a)", "(or* a*)"), ("a -OR b", "(a* -or b*)"), ("a OR ()", "a*"), ("-() * -", "()"), ("--a", "-a"),
        ("Source:Zür", "source:zur*"), ("-folder:a/b", "-folder:a b*"), ("author:\"Ann Reed\"", "author:ann reed"),
        ("title:“old cr", "title:old cr*"), ("(tag:a)", "tag:a*"), ("title:is:read", "title:is read*"),
        ("is:unread IS:Read -is:saved", "(unread -unread -saved)"), ("has:audio OR has:video", "(audio | video)"),
        ("since:2d before:1w -since:3H", "(since:48h -since:168h -since:3h)"), ("is:odd", "is odd*"),
        ("source:", "source*"), ("site:a.example", "site a example*"), ("since:2026-02-30", "since 2026 02 30*"),
        ("since:-1d", "since 1d*"), ("since:1.5d", "since 1 5d*"), ("\"is:read\"", "is read"),
    ]

    @Test(arguments: readings)
    func reading(typed: String, meaning: String) {
        #expect(describe(Query(typed).condition) == meaning)
    }

    @Test func aDayBeginsAtLocalMidnight() throws {
        let start = try #require(LocalTime.start(ofYear: 2026, month: 12, day: 1))
        #expect(Query("before:2026-12-01").condition == .term(.since(.day(start)), isNegated: true))
    }

    static let halfTyped: [(String, String)] = [
        ("is:", ""), ("a is:unr", "a is:unread"), ("-has:v", "-has:video"), ("a source:\"", "a"), ("(a OR", "(a"),
        ("a OR ", "a"), ("a OR -(", "a"), ("a -(m", "a"), ("-(ma", "-(ma"), ("a OR tag:", "a"), ("a since:2", "a"),
        ("before:2026-1", ""),
        ("OR", "OR"), ("is:odd", "is:odd"), ("is:unr a", "is:unr a"), ("since:2x", "since:2x"), ("C++ &", "C++ &"),
    ]

    @Test(arguments: halfTyped)
    func aHalfTypedFormIsCompletedOrLeftOut(typed: String, meant: String) {
        #expect(Query(typing: typed) == Query(meant))
    }

    static let plainWords: [(String, String)] = [
        ("Zürich \"night boat\" -ferry", "Zürich \"night boat\" -ferry"), ("crane source:quay is:unread", "crane"),
        ("(a OR b) tag:secret", "a b"), ("a OR -b", "a"), ("a -(b c)", "a"), ("-a", ""), ("title:crane", ""),
        ("a is:odd", "a"),
    ]

    @Test(arguments: plainWords)
    func onlyPlainWordsAreForTheWeb(typed: String, sent: String) {
        #expect(Query(typed).plainWords.text == sent)
    }

    @Test func whatTheWebFindsIsHeldToTheRestOfTheQuery() {
        #expect(describe(Query("(a OR b) source:c -d").conditionBeyondPlainWords) == "(source:c* -d)")
        #expect(Query("a OR source:c").conditionBeyondPlainWords == .always)
    }

    @Test func wordsAndTitlesAreHighlighted() {
        let title = "Old crane on the quay"
        let ranges = Query("ol OR title:crane source:quay -the").highlights.ranges(in: title)
        #expect(ranges.map { title[$0] } == ["Ol", "crane"])
    }

    @Test func aPlainSearchHasNoForms() {
        #expect(describe(Query(SearchText("a OR title:b -(c)")).condition) == "(a* or* title b* -c)")
    }

    @Test func mistakesAreNamed() {
        #expect(Query("a is:unrad").mistake?.message == "is: takes unread, read or saved, not “unrad”.")
        #expect(Query("since:2026-13-01").mistake == .badValue(.since, "2026-13-01"))
        #expect(Query("tag: a").mistake == .badValue(.tag, ""))
        #expect(Query("is:unread site:a (b").mistake == nil)
    }

    @Test(arguments: ["(", "-(a ", "a OR ", "(OR) ", "is:read "])
    func aHugeQueryIsCutAndSaysSo(piece: String) {
        let query = Query(String(repeating: piece, count: 5_000))
        #expect(query.mistake == .tooLong && query.condition.terms.count <= SearchText.termLimit)
    }

    private func describe(_ condition: Condition) -> String {
        switch condition {
        case .term(let term, let isNegated): (isNegated ? "-" : "") + describe(term)
        case .all(let parts): "(\(parts.map(describe).joined(separator: " ")))"
        case .any(let parts): "(\(parts.map(describe).joined(separator: " | ")))"
        }
    }

    private func describe(_ term: QueryTerm) -> String {
        let spell = { (words: SearchTerm) in words.words.joined(separator: " ") + (words.isPrefix ? "*" : "") }
        return switch term {
        case .words(let words): spell(words)
        case .title(let words): "title:" + spell(words)
        case .author(let words): "author:" + spell(words)
        case .source(let words): "source:" + spell(words)
        case .folder(let words): "folder:" + spell(words)
        case .tag(let words): "tag:" + spell(words)
        case .since(.ago(let seconds)): "since:\(Int(seconds / 3_600))h"
        case .note(let words): "note:" + spell(words)
        case .unread, .saved, .audio, .video, .hasNote, .since: "\(term)"
        }
    }
}
