import Feeds
import Reactive
import Testing

@testable import ViewModels

@MainActor
final class ListLoadingTests: ListTestCase {
    private func numbered(_ range: ClosedRange<Int>) -> [String] { range.map(String.init) }

    @Test func neverShowsAnotherChoicesRows() {
        call.answer(["apple"])
        list.moveChoice(by: -1)
        #expect(list.choice == "basket")
        #expect(names.isEmpty && list.selection == nil && list.isLoading)
    }

    @Test func arrivalsLeaveTheSelectionOnItsRow() {
        call.send(["b", "c"])
        list.select(1)
        call.answer(["a", "b", "c"])
        #expect(list.selectedRow?.id == "c")
    }

    @Test func aSelectionWhoseRowHasGoneStaysInRange() {
        call.send(["a", "b", "c"])
        list.select(2)
        call.answer(["x"])
        #expect(list.selectedRow?.id == "x")
    }

    @Test func storedRowsOutliveAFailedRefresh() {
        call.answer(["apple"])
        list.reload()
        #expect(call.freshness == .latest)
        call.fail(.offline)
        #expect(names == ["apple"])
        #expect(list.error?.kind == .offline)
    }

    @Test func loadsMoreAsTheSelectionNearsTheEnd() {
        call.answer(numbered(1...20), hasMore: true)
        list.select(11)
        scheduler.advance()
        #expect(service.calls.count == 1)

        list.select(12)
        scheduler.advance()
        #expect(call.page == 2)
        call.answer(numbered(20...30))
        #expect(names == numbered(1...30))
        #expect(list.selection == 12 && !list.hasMore)
    }

    @Test func stopsWhenAPageOnlyRepeats() {
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        #expect(service.calls.map(\.page) == [1, 2])
    }

    @Test func doesNotRepeatAFailedPageByItself() {
        call.answer(["a"], hasMore: true)
        scheduler.advance()
        call.fail(.serverFault)
        scheduler.advance(by: .seconds(60))
        #expect(service.calls.map(\.page) == [1, 2])
    }

    @Test func anOutcomePagesUpToItsLimit() {
        var outcomes: [[String]] = []
        let cancellable = list.loadAll(limit: 30).sink { outcomes.append($0.rows.map(\.id)) }
        call.answer(numbered(1...20), hasMore: true)
        scheduler.advance()
        call.answer(numbered(21...40), hasMore: true)
        scheduler.advance()
        #expect(outcomes == [numbered(1...30)])
        cancellable.cancel()
    }

    @Test func releasingTheModelCancelsItsRequest() {
        _ = ScriptedList(service, choice: "market", scheduler: scheduler)
        #expect(call.choice == "market" && call.isCancelled)
    }
}
