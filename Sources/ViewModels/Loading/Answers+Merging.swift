import Feeds
import Providers
import Reactive

/// Finishes at once, for a request that no service has a part in.
@MainActor
func noAnswers<Value>() -> Answers<Value> {
    Empty().eraseToAnyPublisher()
}

/// Asks several providers at once, and joins their latest pages in the order given. One that fails stops no other:
/// the first failure in that order is passed on at the end.
@MainActor
func mergePages<Row>(_ parts: [Answers<Page<Row>>]) -> Answers<Page<Row>> {
    Deferred {
        var answers: [Answer<Page<Row>>?] = parts.map { _ in nil }
        var errors: [ServiceError?] = parts.map { _ in nil }
        let results = parts.enumerated().map { index, part in
            part.results().map { (index: index, result: $0) }
        }
        let ending = Deferred { () -> Answers<Page<Row>> in
            guard let error = errors.compactMap({ $0 }).first else { return Empty().eraseToAnyPublisher() }
            return Fail(error: error).eraseToAnyPublisher()
        }
        return Publishers.MergeMany(results)
            .compactMap { index, result -> Answer<Page<Row>>? in
                switch result {
                case .success(let answer): answers[index] = answer
                case .failure(let error): errors[index] = error
                }
                return Answer(joining: answers.compactMap { $0 })
            }
            .setFailureType(to: ServiceError.self)
            .append(ending)
    }
    .eraseToAnyPublisher()
}

extension Answer {
    fileprivate init?<Row>(joining answers: [Answer]) where Value == Page<Row> {
        guard let date = answers.map(\.date).max() else { return nil }
        let page = Page(rows: answers.flatMap(\.value.rows), hasMore: answers.contains(where: \.value.hasMore))
        self.init(page, date: date)
    }
}

extension Publisher where Failure == ServiceError {
    func mapRows<Row, Other>(_ transform: @escaping (Row) -> Other) -> Answers<Page<Other>>
    where Output == Answer<Page<Row>> {
        mapValue { Page(rows: $0.rows.map(transform), hasMore: $0.hasMore) }
    }
}
