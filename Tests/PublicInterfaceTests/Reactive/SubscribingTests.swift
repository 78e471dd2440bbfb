import Reactive
import Testing

@MainActor
struct SubscribingTests {
    private final class Label {
        var text: String = ""
    }

    @Test func aSinkGetsValuesAndTheCompletion() {
        var events: [String] = []
        let first: AnyCancellable = Just(1).sink(receiveValue: { events.append("\($0)") })
        let second: AnyCancellable = Fail<Int, Fault>(error: .first).sink { completion in
            switch completion {
            case .finished: events.append("finished")
            case .failure(let fault): events.append("\(fault)")
            }
        } receiveValue: {
            events.append("\($0)")
        }
        #expect(events == ["1", "first"])
        #expect(first != second)
    }

    @Test func assignWritesToAProperty() {
        let label = Label()
        let subscription: AnyCancellable = Just("Quay").assign(to: \.text, on: label)
        subscription.cancel()
        #expect(label.text == "Quay")
    }

    @Test func droppingASubscriptionCancelsItAtOnce() {
        let subject = PassthroughSubject<Int, Never>()
        var seen: [Int] = []
        var subscriptions: Set<AnyCancellable> = []
        subject.sink { seen.append($0) }.store(in: &subscriptions)
        subject.send(1)
        subscriptions.removeAll()
        subject.send(2)
        #expect(seen == [1])
    }

    @Test func aTokenRunsItsActionOnce() {
        var count = 0
        let inner = AnyCancellable { count += 1 }
        let outer = AnyCancellable(inner)
        outer.cancel()
        #expect(count == 1)
        inner.cancel()
        #expect(count == 1)
        #expect(isDistinctValue(inner, from: outer))
    }

    @Test func anyCancellableCanBeStored() {
        var count = 0
        var tokens: [AnyCancellable] = []
        let activity: any Cancellable = AnyCancellable { count += 1 }
        activity.store(in: &tokens)
        tokens.first?.cancel()
        #expect(count == 1)
    }

    @Test func demandCounts() {
        var demand: Subscribers.Demand = .max(2)
        demand += .max(3)
        demand -= .max(1)
        #expect(demand.max == 4)
        #expect(demand + .unlimited == .unlimited && demand - .max(9) == .none)
        #expect(Subscribers.Demand.unlimited.max == nil)
        #expect(Subscribers.Demand.none < demand && [.unlimited, demand].sorted() == [demand, .unlimited])
        #expect(isDistinctValue(demand, from: .none))
    }

    @Test func completionsCompare() {
        #expect(Subscribers.Completion<Fault>.finished != .failure(.first))
        requireSendable(Subscribers.Completion<Fault>.self)
    }
}
