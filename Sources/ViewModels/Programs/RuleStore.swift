import Desktop
import Library
import Reactive

/// Runs the commands that rules ask for, one at a time.
@MainActor
package final class RuleStore {
    /// How many have been asked for and have not ended.
    @Published private(set) var pendingCount: Int = 0
    /// What went wrong, with each message once.
    package private(set) var failures: [String] = []

    private let commands: UserCommandStore
    private let notices: NoticeStore
    private let scheduler: any Scheduler
    private var waiting: ArraySlice<RuleCommand> = []
    private var observation: AnyCancellable?

    init(
        wanted: AnyPublisher<RuleCommand, Never>, commands: UserCommandStore, notices: NoticeStore,
        scheduler: any Scheduler
    ) {
        self.commands = commands
        self.notices = notices
        self.scheduler = scheduler
        observation = wanted.sink { [unowned self] in add($0) }
    }

    /// Emits once no more than `count` commands are left. The last one goes on after the process has ended.
    package func finish(leaving count: Int = 0) -> AnyPublisher<Void, Never> {
        $pendingCount.filter { $0 <= count }.first().map { _ in }
    }

    private func add(_ command: RuleCommand) {
        waiting.append(command)
        pendingCount += 1
        if pendingCount == 1 { runNext() }
    }

    private func runNext() {
        guard let next = waiting.popFirst() else { return }
        // A command that cannot start ends at once, and a long queue of those must not recurse.
        commands.run(next.command, for: next.row).results().receive(on: scheduler).runToEnd { [self] result in
            if case .failure(let failure) = result.get() { report(failure, of: next) }
            runNext()
            pendingCount -= 1
        }
    }

    private func report(_ failure: ProgramFailure, of wanted: RuleCommand) {
        let message = "\(wanted.command) failed for the rule \(wanted.rule): \(failure.reason)"
        notices.post(message, isFailure: true)
        if !failures.contains(message) { failures.append(message) }
    }
}
