import Reactive
import Testing

@MainActor
struct ObservationTests {
    private class Base: ObservableObject {
        @Published var number: Int = 0
    }

    private final class Model: Base {
        @Published var text: String = ""
        @Published var child: Base = Base()
    }

    /// The pipeline that docs/development/reactive.md shows.
    private final class SearchModel: ObservableObject {
        @Published var query: String = ""
        @Published private(set) var rows: [String] = []

        init(search: @escaping (String) -> AnyPublisher<[String], Fault>, scheduler: any Scheduler) {
            $query
                .debounce(for: .milliseconds(250), scheduler: scheduler)
                .removeDuplicates()
                .map { search($0).replaceError(with: []) }
                .switchToLatest()
                .assign(to: &$rows)
        }
    }

    @Test func writeSignalsThenEmitsThenStores() {
        let model = Model()
        var log: [String] = []
        let tokens = [
            model.$number.sink { log.append("emit \($0) over \(model.number)") },
            model.objectWillChange.sink { log.append("signal at \(model.number)") },
        ]
        withExtendedLifetime(tokens) {
            model.number = 1
            model.number = 1
        }
        expectEqual(log, ["emit 0 over 0", "signal at 0", "emit 1 over 0", "signal at 1", "emit 1 over 1"])
    }

    @Test func starvedSubscriberGetsOnlyTheNewestValue() {
        let model = Model()
        let recorder = model.$number.record(demand: .max(1))
        model.number = 1
        model.number = 2
        recorder.request(5)
        recorder.expect(.value(0), .value(2))
    }

    @Test func sinkThatWritesIsOverwrittenAndOneThatSubscribesSeesTheOldValue() {
        let model = Model()
        var nested: Recorder<Int, Never>?
        let token = model.$number.sink { value in
            if value == 1 { model.number = 9 }
            if value == 2 { nested = model.$number.record() }
        }
        withExtendedLifetime(token) {
            model.number = 1
            expectEqual(model.number, 1)
            model.number = 2
        }
        expectEqual(nested?.values, [1])
    }

    @Test func objectWillChangeCoversInheritedPropertiesButNotChildren() {
        let model = Model()
        model.number = 1
        let recorder = model.objectWillChange.map { "signal" }.record()
        expectEqual(model.objectWillChange === model.objectWillChange, true)
        model.child.number = 1
        recorder.expect()
        model.number = 2
        model.text += "a"
        recorder.expect(.value("signal"), .value("signal"))
    }

    @Test func assignedPropertyOutlivesItsUpstream() {
        let model = Model()
        let recorder = model.$number.record()
        Just(1).assign(to: &model.$number)
        model.number = 2
        recorder.expect(.value(0), .value(1), .value(2))
    }

    @Test func releasingTheOwnerCancelsEvenAPipelineThatReadsWhatItWrites() {
        let source = Probe<Int, Never>()
        do {
            let model = Model()
            let number = model.$number
            source.flatMap { step in number.first().map { $0 + step } }.assign(to: &model.$number)
            source.send(2, 3)
            expectEqual(model.number, 5)
        }
        source.expect(.request(.unlimited), .cancel)
    }

    @Test func searchAsYouTypeSurvivesAFailure() {
        let scheduler = TestScheduler()
        var asked: [String] = []
        let search = { (query: String) -> AnyPublisher<[String], Fault> in
            asked.append(query)
            return (query == "bad" ? Result.failure(.first) : .success([query])).publisher
        }
        let model = SearchModel(search: search, scheduler: scheduler)
        for burst in [["b", "ba", "bad"], ["a", "ab"], ["abc", "ab"]] {
            for query in burst { model.query = query }
            scheduler.advance(by: .milliseconds(250))
        }
        expectEqual(asked, ["bad", "ab"])
        expectEqual(model.rows, ["ab"])
    }
}
