import Feeds
import Reactive
import Testing

@testable import ViewModels

@MainActor
final class ListSearchTests: ListTestCase {
    @Test func asksOnceTypingPauses() {
        type("apple deals")
        scheduler.advance(by: .milliseconds(209))
        #expect(service.calls.map(\.search) == [""])
        #expect(list.isLoading)

        scheduler.advance(by: .milliseconds(1))
        #expect(service.calls.map(\.search) == ["", "apple deals"])
    }

    @Test func doesNotAskAgainForTheSameWords() {
        type("apple")
        pause()
        call.answer(["apple"])
        type(" s")
        list.query = " apple "
        pause()
        #expect(service.calls.map(\.search) == ["", "apple"])
        #expect(!list.isLoading)
    }

    @Test func anOldAnswerNeverReplacesANewerOne() {
        type("slow")
        pause()
        let slow = call
        list.query = "quick"
        pause()
        call.answer(["quince"])
        slow.answer(["sloe"])
        #expect(slow.isCancelled)
        #expect(names == ["quince"])
    }

    @Test func narrowsAndWidensAtEachKeystroke() {
        call.answer(["Apricot", "Pêche", "Pear"])
        type("p")
        #expect(names == ["Pêche", "Pear"])
        type("ec")
        #expect(names == ["Pêche"])
        list.query = "pe"
        #expect(names == ["Pêche", "Pear"])
        #expect(service.calls.count == 1)
    }

    @Test func theServicesAnswerJoinsBelowWhatMatchedAlready() {
        call.answer(["apricot", "pear"])
        type("pe")
        pause()
        call.answer(["peach", "pear"])
        #expect(names == ["pear", "peach"])
    }

    @Test func clearingShowsTheChoiceAtOnce() {
        call.answer(["apricot", "pear"])
        type("fig")
        pause()
        call.answer(["fig"])
        list.query = ""
        #expect(names == ["apricot", "pear"])
    }

    @Test func aFailureDoesNotEndSearching() {
        type("a")
        pause()
        call.fail(.timedOut)
        #expect(list.error?.kind == .timedOut)

        type("p")
        #expect(list.error == nil)
        pause()
        call.answer(["apple"])
        #expect(names == ["apple"])
    }

    @Test func aSearchWithinAChoiceAsksNobody() {
        type("pe")
        list.choose("basket")
        call.answer(["apricot", "pear"])
        type("a")
        pause()
        #expect(names == ["pear"])
        #expect(service.calls.map(\.search) == ["", ""])
        #expect(!list.isLoading)
    }

    @Test func aChoiceDropsASearchThatWouldHideIt() {
        type("pe")
        list.moveChoice(by: 1)
        #expect(list.query.isEmpty)
        #expect(call.choice == "market")
    }

    @Test func aQueryGivenAtTheStartIsAskedAtOnce() {
        let other = ScriptedList(service, choice: "market", query: "fig", scheduler: scheduler)
        call.answer(["fig"])
        #expect(call.search == "fig")
        #expect(other.rows == [Fruit(id: "fig")])
    }
}
