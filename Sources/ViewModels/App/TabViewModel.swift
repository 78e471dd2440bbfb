import Feeds
import Reactive

/// What the application asks of the view model at the root of a tab.
@MainActor
protocol TabViewModel: AnyObject {
    /// Starts what only a screen needs. A command never calls this, and so reads no more than it prints.
    func appear()

    /// Stops what should not go on behind another tab.
    func disappear()

    /// Polls for as long as the result is subscribed to.
    func keepFresh() -> AnyPublisher<Void, Never>

    /// Emits the cause if the tab starts with nothing to show, and no network to get anything from.
    func needsSample() -> AnyPublisher<ServiceError, Never>
}

extension TabViewModel {
    func appear() {}

    func disappear() {}

    func keepFresh() -> AnyPublisher<Void, Never> { Empty().eraseToAnyPublisher() }

    func needsSample() -> AnyPublisher<ServiceError, Never> { Empty().eraseToAnyPublisher() }
}
