import Feeds
import Foundation
import Providers
import Reactive

@testable import ViewModels

struct Fruit: Identifiable, Equatable {
    var id: String
}

/// A list whose service answers only when the test says so.
@MainActor
final class ScriptedList: ListSource {
    @MainActor
    final class Call {
        let choice: String
        let search: String
        let page: Int
        let freshness: Freshness
        let subject: PassthroughSubject<Answer<Page<Fruit>>, ServiceError> = PassthroughSubject()
        var isCancelled: Bool = false

        init(_ request: ListRequest<String>, page: Int, freshness: Freshness) {
            choice = request.choice
            search = request.search.text
            self.page = page
            self.freshness = freshness
        }

        func send(_ names: [String], hasMore: Bool = false) {
            subject.send(Answer(Page(rows: names.map(Fruit.init), hasMore: hasMore), date: .distantPast))
        }

        func answer(_ names: [String], hasMore: Bool = false) {
            send(names, hasMore: hasMore)
            subject.send(completion: .finished)
        }

        func fail(_ kind: ServiceError.Kind) {
            subject.send(completion: .failure(ServiceError(kind, service: .newsAPI)))
        }
    }

    let choices: [String] = ["orchard", "market", "basket"]
    private(set) var calls: [Call] = []

    func services(behind request: ListRequest<String>) -> [Service] { [] }
    func searchesWithin(_ choice: String) -> Bool { choice == "basket" }
    func searchableText(of row: Fruit) -> String { row.id }

    func fetch(_ request: ListRequest<String>, page: Int, freshness: Freshness) -> Answers<Page<Fruit>> {
        let call = Call(request, page: page, freshness: freshness)
        calls.append(call)
        return call.subject.handleEvents(receiveCancel: { call.isCancelled = true }).eraseToAnyPublisher()
    }
}

/// A list model on a scripted service and a virtual clock.
@MainActor
class ListTestCase {
    let scheduler: TestScheduler = TestScheduler()
    let source: ScriptedList = ScriptedList()
    let model: ListViewModel<ScriptedList>

    init() {
        model = ListViewModel(source, choice: "orchard", scheduler: scheduler)
    }

    var names: [String] { model.rows.map(\.id) }
    var call: ScriptedList.Call { source.calls[source.calls.count - 1] }

    func type(_ text: String) {
        for character in text {
            model.query.append(character)
            scheduler.advance(by: .milliseconds(40))
        }
    }

    func pause() {
        scheduler.advance(by: .milliseconds(250))
    }
}
