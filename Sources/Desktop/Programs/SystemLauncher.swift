import Dispatch
import Feeds
import FoundationEssentials
import Glibc
import Reactive

/// Runs the programs that are installed.
@MainActor
package struct SystemLauncher: Launcher {
    /// A shell does the waiting, so that Ctrl-C and Ctrl-Z mean what they do in any program that has the terminal.
    private static let pause: [String] = ["/bin/sh", "-c", #"printf '\n%s ' "$0"; read -r line"#]

    var reader: OutputReader = OutputReader()
    private let finder: ProgramFinder
    private let home: HomeFolder

    package init(environment: [String: String]) {
        finder = ProgramFinder(environment: environment)
        home = HomeFolder(environment: environment)
    }

    package func path(of template: CommandTemplate) -> String? {
        finder.path(of: template.program)
    }

    package func start(_ job: Job) -> AnyPublisher<Void, ProgramFailure> {
        Single<Void, ProgramFailure> { promise in
            let (output, errors) = (ProgramLog(), ProgramLog())
            do throws(ProgramFailure) {
                let process = try spawn(job, isDetached: true, output: output, errors: errors)
                process.onEnd { status in
                    promise(Self.outcome(of: job, status: status, lastLine: errors?.lastLine ?? output?.lastLine))
                }
                return AnyCancellable { process.send(SIGTERM) }
            } catch {
                promise(.failure(error))
                return AnyCancellable {}
            }
        }
        .eraseToAnyPublisher()
    }

    package func output(of job: Job) -> AnyPublisher<Data, ProgramFailure> {
        Single<Data, ProgramFailure> { promise in
            do throws(ProgramFailure) {
                let words = try words(of: job)
                DetachedThread.start { [reader] in
                    let result = reader.read(words, name: job.template.name, isSecret: job.isOutputSecret)
                    DispatchQueue.main.async { promise(result) }
                }
            } catch {
                promise(.failure(error))
            }
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    package func runInTerminal(_ job: Job) -> Result<Void, ProgramFailure> {
        do {
            return Self.outcome(of: job, status: try spawn(job, isDetached: false).waitInForeground(), lastLine: nil)
        } catch {
            return .failure(error)
        }
    }

    package func waitForEnter(saying message: String) {
        _ = Subprocess.run(Self.pause + [message])
    }

    private func spawn(_ job: Job, isDetached: Bool, output: ProgramLog? = nil, errors: ProgramLog? = nil)
        throws(ProgramFailure) -> Subprocess
    {
        let words = try words(of: job)
        do {
            return try Subprocess(
                words, isDetached: isDetached, input: job.input, output: output?.file, errors: errors?.file)
        } catch {
            throw ProgramFailure(job.template.name, .cannotStart(error.description))
        }
    }

    /// The home folder goes in before the values do, so that a publisher's `~/` stays as it is.
    private func words(of job: Job) throws(ProgramFailure) -> [String] {
        var template = job.template
        guard let path = path(of: template) else { throw ProgramFailure(template.program, .notFound) }
        template.arguments = template.arguments.map(home.expanding)
        return [path] + template.arguments(with: job.values)
    }

    private static func outcome(of job: Job, status: Int32, lastLine: String?) -> Result<Void, ProgramFailure> {
        status == 0 ? .success(()) : .failure(ProgramFailure(job.template.name, .status(status), lastLine: lastLine))
    }
}
