import Desktop
import Foundation
import Reactive

/// Runs nothing, and keeps what it was asked to run. A background job lasts until the test ends it.
@MainActor
final class PretendLauncher: Launcher {
    var outcomeInTerminal: Result<Void, ProgramFailure> = .success(())
    private(set) var jobs: [Job] = []
    private(set) var stopCount: Int = 0
    private(set) var pauses: [String] = []
    private var endLatest: Single<Void, ProgramFailure>.Promise?

    /// Each job's words, between spaces.
    var lines: [String] {
        jobs.map { ([$0.template.program] + $0.template.arguments(with: $0.values)).joined(separator: " ") }
    }

    func end(with outcome: Result<Void, ProgramFailure> = .success(())) {
        endLatest?(outcome)
    }

    func start(_ job: Job) -> AnyPublisher<Void, ProgramFailure> {
        Single<Void, ProgramFailure> { [self] promise in
            jobs.append(job)
            endLatest = promise
            return AnyCancellable { self.stopCount += 1 }
        }
        .eraseToAnyPublisher()
    }

    func output(of job: Job) -> AnyPublisher<Data, ProgramFailure> {
        start(job).map { Data() }
    }

    func runInTerminal(_ job: Job) -> Result<Void, ProgramFailure> {
        jobs.append(job)
        return outcomeInTerminal
    }

    func waitForEnter(saying message: String) {
        pauses.append(message)
    }
}
