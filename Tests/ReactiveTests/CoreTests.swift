import Reactive
import Testing

@MainActor
struct CoreTests {
    private final class Target {
        var number: Int = 0
    }

    @Test func demandArithmetic() {
        let table: [(Subscribers.Demand, Subscribers.Demand)] = [
            (.max(2) + .max(3), .max(5)),
            (.max(2) + .unlimited, .unlimited),
            (.max(.max) + .max(1), .unlimited),
            (.max(3) - .max(2), .max(1)),
            (.max(2) - .max(3), .none),
            (.max(2) - .unlimited, .none),
            (.unlimited - .max(1), .unlimited),
            (.unlimited - .unlimited, .unlimited),
        ]
        expectEqual(table.map(\.0), table.map(\.1))
        let unordered: [Subscribers.Demand] = [.unlimited, .max(.max), .none]
        expectEqual(unordered.sorted(), [.none, .max(.max), .unlimited])
    }

    @Test func negativeDemandAndEmptyRequestsAreProgrammerErrors() async {
        await #expect(processExitsWith: .failure) { _ = Subscribers.Demand.max(-1) }
        await #expect(processExitsWith: .failure) {
            await MainActor.run { Just(1).record(demand: .none).request(0) }
        }
    }

    @Test func requestsAddUp() {
        let source = PassthroughSubject<Int, Never>()
        let recorder = source.record(demand: .max(1))
        recorder.request(2)
        for value in 1...5 { source.send(value) }
        source.send(completion: .finished)
        recorder.expect(.value(1), .value(2), .value(3), .finished)
    }

    @Test func cancelDropsQueuedEvents() {
        let recorder = numbers(1...3).flatMap { Just($0) }.record(demand: .max(1))
        recorder.cancel()
        recorder.request(5)
        recorder.expect(.value(1))
    }

    @Test func tokenActsOnceEvenIfItsActionCancelsAgain() {
        var count = 0
        var token: AnyCancellable?
        token = AnyCancellable {
            count += 1
            token?.cancel()
        }
        token?.cancel()
        token = nil
        expectEqual(count, 1)
    }

    @Test func storedTokensActOnRelease() {
        var log: [String] = []
        var set: Set<AnyCancellable> = []
        var array: [AnyCancellable] = []
        AnyCancellable { log.append("set") }.store(in: &set)
        AnyCancellable { log.append("array") }.store(in: &array)
        set.first?.store(in: &set)
        expectEqual(set.count, 1)
        expectEqual(set.first == array.first, false)
        expectEqual(log, [])
        set = []
        array = []
        expectEqual(log, ["set", "array"])
    }

    @Test func sinkAsksForEverythingAndCancelsWithItsToken() {
        let source = Probe<Int, Never>()
        var seen: [Int] = []
        let token = source.sink { seen.append($0) }
        source.send(1)
        token.cancel()
        source.send(2)
        expectEqual(seen, [1])
        source.expect(.request(.unlimited), .cancel)
    }

    @Test(arguments: [false, true])
    func assignHoldsItsTargetUntilTheEnd(cancelling: Bool) {
        let source = Probe<Int, Never>()
        weak var target: Target?
        let token: AnyCancellable
        do {
            let strong = Target()
            target = strong
            token = source.assign(to: \.number, on: strong)
        }
        source.send(7)
        expectEqual(target?.number, 7)
        source.expect(.request(.unlimited))
        if cancelling { token.cancel() } else { source.finish() }
        withExtendedLifetime(token) { expectEqual(target == nil, true) }
    }
}
