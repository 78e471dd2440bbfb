import Feeds
import Foundation
import Library
import Reactive

/// A few articles in memory, for queries to be run on.
@MainActor
let fuzzedLibrary: Library = {
    let worker = InlineWorker()
    let library = Library(file: nil, reader: worker, counter: worker, writer: worker, scheduler: TestScheduler())
    let titles = ["Night boat to Zürich", "東京の駅長", "Łódź and the 19 cranes"]
    let articles = titles.map { Article(id: $0, title: $0, source: "Quay") }
    library.store(articles, in: FeedID(named: "all"), givenAt: Date()).runToEnd { _ in }
    return library
}()

@MainActor
func requireAnswer<Value>(from call: Library.Call<Value>) {
    call.runToEnd { result in
        if case .failure(let error) = result { preconditionFailure(error.message) }
    }
}
