import Library
import Reactive
import ViewModels

/// Sees to the daily copy of the user's library while the program runs and as it ends, and reports damage.
@MainActor
final class LibraryKeeper {
    /// The longest that quitting the application is held up by the copy.
    private static let patience: Duration = .seconds(1)

    private var container: AppContainer?
    private var loss: LibraryError?
    private var cancellables: Set<AnyCancellable> = []

    func lookAfter(_ container: AppContainer) {
        self.container = container
        container.configuration.library.losses.sink { [unowned self] in loss = $0 }.store(in: &cancellables)
        guard container.configuration.isInteractive else { return }
        container.backups?.keepDailyCopy().sink {}.store(in: &cancellables)
    }

    /// Emits how the process is to end, once the copy is up to date. The results have been printed by now.
    func finish(with status: ExitStatus) -> AnyPublisher<ExitStatus, Never> {
        guard let configuration = container?.configuration, let backups = container?.backups else {
            return Just(status).eraseToAnyPublisher()
        }
        var copied = backups.updateDailyCopy()
        if configuration.isInteractive {
            copied = copied.merge(with: Just(()).delay(for: Self.patience, scheduler: configuration.scheduler))
        }
        return copied.first().map { [self] in reportLoss(ending: status, isInteractive: configuration.isInteractive) }
    }

    /// Emits once the commands that rules started for a command's fetches have ended, and says which failed.
    func finishRules() -> AnyPublisher<Void, Never> {
        guard let container, !container.configuration.isInteractive else { return Just(()).eraseToAnyPublisher() }
        return container.rules.finish().map {
            if !container.rules.failures.isEmpty { Console.warn(container.rules.failures) }
        }
    }

    /// A command fails even if it did its work in the new library, so that no script takes that for the old one.
    private func reportLoss(ending status: ExitStatus, isInteractive: Bool) -> ExitStatus {
        guard let loss else { return status }
        if case .done = status, !isInteractive { return .failed(Failure(loss)) }
        Console.warn(loss.paragraphs)
        return status
    }
}
