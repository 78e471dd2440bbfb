import Library
import Reactive

extension Library {
    /// Reads something now and again after each change, though no more than a few times a second. A read that fails
    /// is skipped: whatever is wrong with the library, the list on the screen reports it.
    func observe<Value>(
        scheduler: any Scheduler, _ read: @escaping @MainActor (Library) -> AnyPublisher<Value, LibraryError>
    ) -> AnyPublisher<Value, Never> {
        changes.throttle(for: .milliseconds(250), scheduler: scheduler, latest: true)
            .prepend(())
            .map { read(self).catch { _ in Empty<Value, Never>() } }
            .switchToLatest()
            .eraseToAnyPublisher()
    }
}
