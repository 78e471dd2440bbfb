import Reactive
import Testing

@MainActor
struct StateTests {
    private final class SearchModel: ObservableObject {
        @Published var query: String = ""
        @Published private(set) var length: Int = 0

        init() {
            $query.map(\.count).assign(to: &$length)
        }
    }

    private final class ManualModel: ObservableObject {
        let objectWillChange: ObservableObjectPublisher = ObservableObjectPublisher()
    }

    @Test func aPassthroughSubjectRemembersNothing() {
        let subject = PassthroughSubject<Int, Fault>()
        subject.send(1)
        let recording = Recording(subject)
        subject.send(2)
        subject.send(completion: .failure(.first))
        #expect(recording.values == [2] && recording.completion == .failure(.first))
    }

    @Test func aCurrentValueSubjectHoldsItsNewestValue() {
        let subject = CurrentValueSubject<Int, Never>(1)
        let recording = Recording(subject)
        subject.value = 2
        subject.send(3)
        subject.send(completion: .finished)
        #expect(subject.value == 3 && recording.values == [1, 2, 3] && recording.completion == .finished)
    }

    @Test func eitherKindIsASubject() {
        let subjects: [any Subject<Void, Never>] = [PassthroughSubject(), CurrentValueSubject(())]
        let recordings = subjects.map { Recording($0.eraseToAnyPublisher()) }
        for subject in subjects {
            subject.send()
            subject.send(())
            subject.send(completion: .finished)
        }
        #expect(recordings.map(\.values.count) == [2, 3] && recordings.allSatisfy { $0.completion == .finished })
    }

    @Test func publishedPropertiesDriveEachOtherAndTheirObject() {
        let model = SearchModel()
        let (lengths, changes) = (Recording(model.$length), Recording(model.objectWillChange))
        model.query = "quay"
        #expect(model.length == 4 && lengths.values == [0, 4] && changes.values.count == 2)
    }

    @Test func theWrapperCanBeUsedByName() {
        typealias Values = Published<Int>.Publisher
        let property = Published(wrappedValue: 1)
        let recording: Recording<Values.Output, Values.Failure> = Recording(property.projectedValue)
        property.wrappedValue += 1
        #expect(recording.values == [1, 2])
    }

    @Test func anObjectCanSignalByHand() {
        let model = ManualModel()
        let observed: any ObservableObject = model
        let changes: Recording<ObservableObjectPublisher.Output, ObservableObjectPublisher.Failure> =
            Recording(observed.objectWillChange)
        model.objectWillChange.send()
        #expect(changes.values.count == 1)
    }

    @Test func stateIsSendable() {
        requireSendable(CurrentValueSubject<Int, Fault>.self)
        requireSendable(ObservableObjectPublisher.self)
        requireSendable(PassthroughSubject<Int, Fault>.self)
        requireSendable(Published<Int>.self)
        requireSendable(Published<Int>.Publisher.self)
    }
}
