import Foundation
import Library
import Reactive
import Search
import Testing

@testable import ViewModels

/// Queries that are kept as watches and as mutes.
@MainActor
struct KeptQueryTests {
    private let bench = SampleBench()

    @Test func aWatchOfFormat1StaysAPlainSearch() throws {
        let old = try JSONDecoder().decode(Watch.self, from: Data(#"{"text":"a OR title:b"}"#.utf8))
        #expect(old.query == Query(SearchText("a OR title:b")) && old.webSearch == "a OR title:b")

        let new = Watch(text: "a OR title:b")
        #expect(new.query == Query("a OR title:b") && new.webSearch == "a")
        #expect(try JSONDecoder().decode([Watch].self, from: JSONEncoder().encode([old, new])) == [old, new])
    }

    @Test func aWatchWithNoPlainWordsHasNothingToFetch() {
        #expect(Watch(text: "source:quay -ferry").webSearch == nil)
    }

    @Test func bareWordsCanBeMutedEitherWayAndFormsOnlyAsAQuery() throws {
        bench.followNotes(1...3)
        let mutes = bench.container.makeMutes(offering: nil)
        mutes.word = "note"
        #expect(mutes.options.map(\.mute) == [.word("note"), .query("note")])
        mutes.word = "source:notes title:2"
        mutes.toggle(try #require(mutes.options.first))
        bench.wait()
        #expect(mutes.options == [.init(mute: .query("source:notes title:2"), isMuted: true)])
        #expect(bench.show(bench.container.makeArticles()).rows.map(\.article.title) == ["Note 3.", "Note 1."])
    }

    @Test(arguments: [
        ("-ferry", "nearly everything"), ("is:unread", "nearly everything"), ("a OR -a", "nearly everything"),
        ("before:2999-01-01", "nearly everything"), ("( * )", "no word"), ("ferry is:odd", "“odd”"),
    ])
    func aMuteThatIsTooWideOrMistypedIsRefused(typed: String, reason: String) {
        let mutes = bench.container.makeMutes(offering: "Quay News")
        mutes.word = typed
        #expect(mutes.options.isEmpty && mutes.refusal?.contains(reason) == true)
    }
}
