import Foundation
import Reactive
import Testing

@MainActor
struct TransformingTests {
    private let numbers: AnyPublisher<Int, Never> = [1, 2, 2, 3].publisher
    private let failing: AnyPublisher<Int, Fault> = Fail(error: .first).prepend(1)

    @Test func valuesAreTransformed() {
        let length: KeyPath<String, Int> = \.count
        #expect(values(of: numbers.map { $0 * 2 }) == [2, 4, 4, 6])
        #expect(values(of: Just("quay").map(length)) == [4])
        #expect(values(of: numbers.scan(0, +)) == [1, 3, 5, 8])
        #expect(values(of: numbers.reduce(0, +)) == [8])
        #expect(values(of: numbers.collect()) == [[1, 2, 2, 3]])
    }

    @Test func aThrowBecomesTheFailure() {
        let checked: AnyPublisher<Int, any Error> = numbers.tryMap { number in
            guard number < 2 else { throw Fault.first }
            return number
        }
        #expect(values(of: checked.mapError { $0 as? Fault ?? .second }.results()) == [.success(1), .failure(.first)])
    }

    @Test func jsonIsDecoded() {
        let document: JSONDecoder.Input = Data("[1, 2]".utf8)
        let decoded: AnyPublisher<[Int], any Error> = Just(document).decode(type: [Int].self, decoder: JSONDecoder())
        #expect(values(of: decoded) == [[1, 2]])
    }

    @Test func valuesAreSelected() {
        #expect(values(of: numbers.filter { $0 != 2 }) == [1, 3])
        #expect(values(of: ["1", "x"].publisher.compactMap { Int($0) }) == [1])
        #expect(values(of: numbers.removeDuplicates()) == [1, 2, 3])
        #expect(values(of: numbers.removeDuplicates(by: { $0 / 2 == $1 / 2 })) == [1, 2])
        #expect(values(of: numbers.dropFirst()) == [2, 2, 3] && values(of: numbers.dropFirst(3)) == [3])
        #expect(values(of: numbers.prefix(2)) == [1, 2])
        #expect(values(of: numbers.first()) == [1])

        let silent: AnyPublisher<Never, Fault> = failing.ignoreOutput()
        #expect(Recording(silent).completion == .failure(.first))
    }

    @Test func failuresAreHandled() {
        let replaced: AnyPublisher<Int, Never> = failing.replaceError(with: 0)
        let caught: AnyPublisher<Int, Never> = failing.catch { _ in Just(9) }
        let fallible: AnyPublisher<Int, Fault> = Just(1).setFailureType(to: Fault.self)
        #expect([replaced, caught].map(values) == [[1, 0], [1, 9]])
        #expect(values(of: fallible) == [1])
        #expect(values(of: failing.retry(2)) == [1, 1, 1])
    }

    @Test func eventsCanBeWatched() {
        var events: [String] = []
        let watched = numbers.handleEvents(
            receiveSubscription: { (_: any Subscription) in events.append("subscription") },
            receiveOutput: { events.append("value \($0)") },
            receiveCompletion: { events.append("\($0)") },
            receiveCancel: { events.append("cancel") },
            receiveRequest: { (_: Subscribers.Demand) in events.append("request") })
        _ = values(of: watched.first())
        #expect(events == ["subscription", "request", "value 1", "cancel"])
        _ = values(of: watched)
        #expect(events.last == "finished")
        #expect(values(of: numbers.handleEvents()) == [1, 2, 2, 3])
    }
}
