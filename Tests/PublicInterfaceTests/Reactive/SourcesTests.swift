import Reactive
import Testing

@MainActor
struct SourcesTests {
    @Test func justPublishesItsValue() {
        let just = Just(1)
        let recording: Recording<Int, Just<Int>.Failure> = Recording(just)
        #expect(just.output == 1 && recording.values == [1] && recording.completion == .finished)
    }

    @Test func emptyFinishesOrWaits() {
        #expect(Recording(Empty<Int, Fault>()).completion == .finished)
        let silent = Empty(completeImmediately: false, outputType: Int.self, failureType: Fault.self)
        #expect(Recording(silent).completion == nil)
    }

    @Test func failFails() {
        #expect(Fail<Int, Fault>(error: .first).error == .first)
        #expect(Recording(Fail(outputType: Int.self, failure: Fault.second)).completion == .failure(.second))
    }

    @Test func deferredStartsAfreshForEachSubscriber() {
        typealias Counter = Deferred<Just<Int>>
        var count = 0
        let counter = Counter(createPublisher: {
            count += 1
            return Just(count)
        })
        let recordings: [Recording<Counter.Output, Counter.Failure>] = [Recording(counter), Recording(counter)]
        #expect(recordings.map(\.values) == [[1], [2]])
    }

    @Test func aFutureReplaysItsResult() {
        var promise: Future<Int, Fault>.Promise?
        let future = Future<Int, Fault> { promise = $0 }
        let early = Recording(future)
        promise?(.success(7))
        #expect(early.values == [7] && Recording(future).values == [7])
    }

    @Test func aSingleAnswersOrIsCancelled() {
        var promises: [Single<Int, Fault>.Promise] = []
        var cancellations = 0
        let single = Single<Int, Fault> { promise in
            promises.append(promise)
            return AnyCancellable { cancellations += 1 }
        }
        single.sink(receiveCompletion: { _ in }, receiveValue: { _ in }).cancel()
        #expect(cancellations == 1)

        let recording = Recording(single)
        promises.last?(.failure(.first))
        #expect(recording.completion == .failure(.first))
    }

    @Test func standardTypesPublish() {
        #expect(values(of: (1...3).publisher) == [1, 2, 3])
        #expect(values(of: Int?.some(1).publisher) == [1] && values(of: Int?.none.publisher).isEmpty)
        #expect(values(of: Result<Int, Fault>.success(1).publisher) == [1])
    }

    @Test func aPublisherCanBeErased() {
        let erased: [AnyPublisher<Int, Never>] = [AnyPublisher(Just(1)), Just(2).eraseToAnyPublisher()]
        #expect(erased.map(values) == [[1], [2]])
    }

    @Test func publishersAreSendable() {
        requireSendable(AnyPublisher<Int, Fault>.self)
        requireSendable(Deferred<Just<Int>>.self)
        requireSendable(Empty<Int, Fault>.self)
        requireSendable(Fail<Int, Fault>.self)
        requireSendable(Future<Int, Fault>.self)
        requireSendable(Just<Int>.self)
        requireSendable(Publishers.MergeMany<Just<Int>>.self)
        requireSendable(Single<Int, Fault>.self)
    }
}
