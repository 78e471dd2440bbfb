import Feeds
import Reactive
import Testing

@testable import ViewModels

@MainActor
final class ListLoadingTests: ListTestCase {
    private func numbered(_ range: ClosedRange<Int>) -> [String] { range.map(String.init) }

    @Test func neverShowsAnotherChoicesRows() {
        call.answer(["apple"])
        model.moveChoice(by: -1)
        #expect(model.choice == "basket")
        #expect(names.isEmpty && model.selection == nil && model.isLoading)
    }

    @Test func arrivalsLeaveTheSelectionOnItsRow() {
        call.send(["b", "c"])
        model.select(1)
        call.answer(["a", "b", "c"])
        #expect(model.selectedRow?.id == "c")
    }

    @Test func aSelectionWhoseRowHasGoneStaysInRange() {
        call.send(["a", "b", "c"])
        model.select(2)
        call.answer(["x"])
        #expect(model.selectedRow?.id == "x")
    }

    @Test func storedRowsOutliveAFailedRefresh() {
        call.answer(["apple"])
        model.reload()
        #expect(call.freshness == .latest)
        call.fail(.offline)
        #expect(names == ["apple"])
        #expect(model.error?.kind == .offline)
    }

    @Test func loadsMoreAsTheSelectionNearsTheEnd() {
        call.answer(numbered(1...20), hasMore: true)
        model.select(11)
        scheduler.advance()
        #expect(source.calls.count == 1)

        model.select(12)
        scheduler.advance()
        #expect(call.page == 2)
        call.answer(numbered(20...30))
        #expect(names == numbered(1...30))
        #expect(model.selection == 12 && !model.hasMore)
    }

    @Test func stopsWhenAPageOnlyRepeats() {
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        #expect(source.calls.map(\.page) == [1, 2])
    }

    @Test func doesNotRepeatAFailedPageByItself() {
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        call.fail(.serverFault)
        scheduler.advance(by: .seconds(60))
        #expect(source.calls.map(\.page) == [1, 2])
    }

    @Test func anOutcomePagesUpToItsLimit() {
        var outcomes: [[String]] = []
        let subscription = model.outcome(limit: 30, scheduler: scheduler).sink { outcomes.append($0.rows.map(\.id)) }
        call.answer(numbered(1...20), hasMore: true)
        scheduler.advance()
        call.answer(numbered(21...40), hasMore: true)
        scheduler.advance()
        #expect(outcomes == [numbered(1...30)])
        subscription.cancel()
    }

    @Test func releasingTheModelCancelsItsRequest() {
        _ = ListViewModel(source, choice: "market", scheduler: scheduler)
        #expect(call.choice == "market" && call.isCancelled)
    }
}
