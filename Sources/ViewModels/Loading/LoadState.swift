import Feeds
import Providers
import Reactive

/// A step in the life of one request. A failure is a step like any other, so it never ends a pipeline.
enum LoadEvent<Value: Sendable> {
    case started
    case answered(Answer<Value>)
    case finished
    case failed(ServiceError)
}

/// Whether a request is under way, and how the last one ended.
struct LoadState: Equatable {
    var isLoading: Bool = true
    var error: ServiceError?

    mutating func apply<Value>(_ event: LoadEvent<Value>) {
        switch event {
        case .started: self = LoadState()
        case .answered: break
        case .finished: self = LoadState(isLoading: false)
        case .failed(let error): self = LoadState(isLoading: false, error: error)
        }
    }
}

extension Publisher where Failure == ServiceError {
    func loadEvents<Value>() -> AnyPublisher<LoadEvent<Value>, Never> where Output == Answer<Value> {
        map(LoadEvent.answered)
            .append(Just(LoadEvent<Value>.finished).setFailureType(to: ServiceError.self))
            .catch { Just(LoadEvent<Value>.failed($0)) }
            .prepend(.started)
            .eraseToAnyPublisher()
    }
}
