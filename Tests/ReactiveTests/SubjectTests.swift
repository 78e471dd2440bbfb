import Reactive
import Testing

@MainActor
struct SubjectTests {
    @Test func passthroughRemembersOnlyItsCompletion() {
        let subject = PassthroughSubject<Int, Fault>()
        subject.send(1)
        let recorder = subject.record(demand: .none)
        subject.send(2)
        recorder.request(5)
        subject.send(3)
        subject.send(completion: .failure(.first))
        subject.send(4)
        subject.send(completion: .finished)
        recorder.expect(.value(3), .failed(.first))
        subject.record().expect(.failed(.first))
    }

    @Test func subscribersAreServedInJoiningOrderAndNestedSendsDepthFirst() {
        let subject = PassthroughSubject<Int, Never>()
        var log: [String] = []
        let tokens = ["a", "b", "c"].map { name in
            subject.sink { value in
                log.append("\(name)\(value)")
                if name == "a", value == 1 { subject.send(2) }
            }
        }
        withExtendedLifetime(tokens) { subject.send(1) }
        expectEqual(log, ["a1", "a2", "b2", "c2", "b1", "c1"])
    }

    @Test func subscriberCancelledDuringASendMissesIt() {
        let subject = PassthroughSubject<Int, Never>()
        var later: Recorder<Int, Never>?
        let token = subject.sink { _ in later?.cancel() }
        later = subject.record()
        withExtendedLifetime(token) { subject.send(1) }
        later?.expect()
    }

    @Test func currentValueStoresBeforeItEmits() {
        let subject = CurrentValueSubject<Int, Never>(1)
        let recorder = subject.map { [$0, subject.value] }.record()
        subject.value = 2
        recorder.expect(.value([1, 1]), .value([2, 2]))
    }

    @Test func starvedSubscriberGetsOnlyTheNewestValue() {
        let subject = CurrentValueSubject<Int, Never>(0)
        let recorder = subject.record(demand: .none)
        subject.send(1)
        recorder.request(1)
        subject.send(2)
        subject.send(3)
        recorder.request(2)
        recorder.request(1)
        recorder.expect(.value(1), .value(3))
    }

    @Test func nothingIsReplayedAfterCompletion() {
        let subject = CurrentValueSubject<Int, Never>(1)
        let starved = subject.record(demand: .none)
        subject.send(completion: .finished)
        subject.send(2)
        starved.request(1)
        starved.expect(.finished)
        subject.record().expect(.finished)
        expectEqual(subject.value, 1)
    }
}
