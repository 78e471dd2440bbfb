import Reactive
import Testing

/// A chain of `map`, `filter` and the like shares one subscription, and must still keep each promise.
@MainActor
struct StepTests {
    @Test func aValueGoesNoFurtherOnceItsOwnTransformHasCancelled() {
        let source = PassthroughSubject<Int, Never>()
        var cancel = {}
        let doubled = source.map { value in
            if value == 2 { cancel() }
            return 2 * value
        }
        let recorder = doubled.filter { $0 > 0 }.record()
        cancel = recorder.cancel
        for value in 1...3 { source.send(value) }
        recorder.expect(.value(2))
    }

    @Test func valuesThatSeveralStepsDropAreAllMadeUp() {
        let recorder = [1, 2, 2, 3, 4, 4, 5, 6, 8].publisher
            .removeDuplicates()
            .filter { $0.isMultiple(of: 2) }
            .scan(0, +)
            .record(demand: .max(3))
        recorder.expect(.value(2), .value(6), .value(12))
    }

    @Test func childrenThatOutlastManyOthersAreCancelledInOrder() {
        let source = PassthroughSubject<Int, Never>()
        var cancelled: [Int] = []
        let token = source.flatMap { number in
            Empty<Int, Never>(completeImmediately: !number.isMultiple(of: 25))
                .handleEvents(receiveCancel: { cancelled.append(number) })
        }
        .sink { _ in }
        for number in 1...100 { source.send(number) }
        token.cancel()
        #expect(cancelled == [25, 50, 75, 100])
    }
}
