import Desktop
import Feeds
import Library
import Reactive

/// Hands items to the user's own programs, and says what came of it.
@MainActor
package final class UserCommandStore {
    /// Gives up the terminal for as long as its argument runs.
    package typealias Lender = @MainActor (() -> Void) -> Void

    /// How long a rule waits to hear of a failure. A program that takes longer is left to run.
    private static let patience: Duration = .seconds(60)
    private static let pipesKept: Int = 8

    /// The lines that have been typed for the pipe since launch, the latest first.
    package private(set) var recentPipes: [String] = []
    /// How many runs have been asked for and have yet to start, which quitting has to wait for.
    @Published private(set) var waitingCount: Int = 0

    private let commands: [UserCommand]
    private let launcher: any Launcher
    private let writeInput: ProgramSettings.InputWriter
    private let exporter: ArticleExporter
    private let notices: NoticeStore
    private let scheduler: any Scheduler

    init(_ settings: ProgramSettings, exporter: ArticleExporter, notices: NoticeStore, scheduler: any Scheduler) {
        commands = settings.commands
        launcher = settings.launcher
        writeInput = settings.writeInput
        self.exporter = exporter
        self.notices = notices
        self.scheduler = scheduler
    }

    // MARK: For keys

    /// Runs a command once for each item, one after another.
    package func run(_ name: String, on items: [CommandItem], lend: @escaping Lender) {
        guard let command = commands.first(where: { $0.name == name }) else { return }
        let jobs = items.publisher.concatMap { [self] in job(of: command, on: $0) }
        if command.needsTerminal {
            jobs.collect().runToEnd { [self] in runInTerminal($0.get(), named: name, lend: lend) }
        } else {
            runInBackground(jobs, count: items.count, named: name)
        }
    }

    /// Gives the items' text to a line that the user typed, and leaves its output on the terminal to be read.
    package func pipe(_ items: [CommandItem], to line: String, lend: @escaping Lender) {
        recentPipes = Array(([line] + recentPipes).distinct(by: \.self).prefix(Self.pipesKept))
        items.publisher.concatMap { [self] in input(.text, of: $0) }.collect().runToEnd { [self] texts in
            let shell = CommandTemplate(program: "sh", arguments: ["-c", line])
            lend {
                let outcome = launcher.runInTerminal(Job(shell, input: texts.get().joined(separator: "\n")))
                if case .failure(let failure) = outcome { return report(failure, of: "The pipe") }
                launcher.waitForEnter(saying: "Press Enter to go back.")
            }
        }
    }

    // MARK: For rules

    /// Runs a command in the background for each subscriber, and posts no notice. Cancelling leaves it running.
    package func run(_ name: String, for row: ArticleRow) -> AnyPublisher<Void, ProgramFailure> {
        guard let command = commands.first(where: { $0.name == name }) else {
            return Fail(error: ProgramFailure(name, .notFound)).eraseToAnyPublisher()
        }
        return Single<Void, ProgramFailure> { [self] promise in
            let timer = scheduler.schedule(after: Self.patience) { promise(.success(())) }
            job(of: command, on: .article(row)).setFailureType(to: ProgramFailure.self)
                .flatMap { [launcher] in launcher.start($0) }
                .runToEnd { outcome in
                    timer.cancel()
                    promise(outcome)
                }
            return timer
        }
        .eraseToAnyPublisher()
    }

    // MARK: Running

    private func runInBackground(_ jobs: AnyPublisher<Job, Never>, count: Int, named name: String) {
        notices.post("Running \(name)")
        waitingCount += count
        let outcomes = jobs.concatMap { [self] job in
            Future<Void, ProgramFailure> { promise in
                launcher.start(job).runToEnd { promise($0) }
                waitingCount -= 1
            }
            .results()
        }
        outcomes.compactMap { if case .failure(let failure) = $0 { failure } else { ProgramFailure?.none } }
            .collect()
            .runToEnd { [notices] result in
                let failures = result.get()
                guard let last = failures.last else {
                    return notices.post(count == 1 ? "Ran \(name)" : "Ran \(name) \(count.grouped) times")
                }
                let share = count == 1 ? "" : " for \(failures.count) of \(count)"
                notices.post("\(name) failed\(share): \(last.reason)", isFailure: true)
            }
    }

    /// A failure or Ctrl-C gives up the jobs that are left.
    private func runInTerminal(_ jobs: [Job], named name: String, lend: Lender) {
        lend {
            for job in jobs {
                if case .failure(let failure) = launcher.runInTerminal(job) { return report(failure, of: name) }
            }
        }
    }

    /// The program's own last words are on the terminal, and would go as the screen came back.
    private func report(_ failure: ProgramFailure, of name: String) {
        guard !failure.isInterruption else { return }
        if case .status(let status) = failure.cause {
            launcher.waitForEnter(saying: "\(name) failed with status \(status). Press Enter to go back.")
        }
        notices.post("\(name) failed: \(failure.reason)", isFailure: true)
    }

    // MARK: Input

    private func job(of command: UserCommand, on item: CommandItem) -> AnyPublisher<Job, Never> {
        guard let kind = command.input else {
            return Just(Job(command.template, values: item.values)).eraseToAnyPublisher()
        }
        return input(kind, of: item).map { Job(command.template, values: item.values, input: $0) }
    }

    private func input(_ kind: UserCommand.Input, of item: CommandItem) -> AnyPublisher<String, Never> {
        record(of: item).map { [writeInput] in writeInput(item, $0, kind) }
    }

    /// A list's row has only the opening of its article, so the whole is read first.
    private func record(of item: CommandItem) -> AnyPublisher<ArticleRecord, Never> {
        guard case .article(let row, let shown) = item else { return Just(item.record).eraseToAnyPublisher() }
        return exporter.records(of: [row], withText: shown == nil)
            .compactMap(\.first)
            .catch { _ in Just(item.record) }
            .map { stored in
                var record = stored
                record.text = shown ?? stored.text
                return record
            }
    }
}
