import Feeds
import Foundation
import Providers
import Reactive

@testable import ViewModels

struct Fruit: Identifiable, Equatable {
    var id: String
}

/// A service that answers only when the test says so.
@MainActor
final class ScriptedService {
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

    private(set) var calls: [Call] = []

    func answers(to call: Call) -> Answers<Page<Fruit>> {
        calls.append(call)
        return call.subject.handleEvents(receiveCancel: { call.isCancelled = true }).eraseToAnyPublisher()
    }
}

final class ScriptedList: ListViewModel<String, Fruit> {
    private let service: ScriptedService

    init(_ service: ScriptedService, choice: String, query: String = "", scheduler: any Scheduler) {
        self.service = service
        super.init(
            choice: choice, among: Just(["orchard", "market", "basket"]), query: query, storedChanges: Empty(),
            scheduler: scheduler)
    }

    override func searchesWithin(_ choice: String) -> Bool { choice == "basket" }

    override func searchableText(of row: Fruit) -> String { row.id }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Fruit>> {
        service.answers(to: ScriptedService.Call(request, page: page, freshness: freshness))
    }
}

/// A list on a scripted service and a virtual clock.
@MainActor
class ListTestCase {
    let scheduler: TestScheduler = TestScheduler()
    let service: ScriptedService = ScriptedService()
    let list: ScriptedList

    init() {
        list = ScriptedList(service, choice: "orchard", scheduler: scheduler)
    }

    var names: [String] { list.rows.map(\.id) }
    var call: ScriptedService.Call { service.calls[service.calls.count - 1] }

    func type(_ text: String) {
        for character in text {
            list.query.append(character)
            scheduler.advance(by: .milliseconds(40))
        }
    }

    func pause() {
        scheduler.advance(by: .milliseconds(250))
    }
}
