import Desktop
import Feeds
import Reactive
import Sync

extension Launcher {
    /// Runs a password command. Its first line is the password, as `pass` has notes on the others.
    func password(from command: String) -> AnyPublisher<String, SyncFailure> {
        guard let template = try? CommandTemplate(command, takesPlaceholders: false) else {
            let failure = SyncFailure(.login, "The password command cannot be read. Add the account again.")
            return Fail(error: failure).eraseToAnyPublisher()
        }
        return output(of: Job(template, isOutputSecret: true))
            .mapError { SyncFailure(.login, "The password command gave no password: \($0.message)") }
            .flatMap { output in
                let line = String(decoding: output.prefix { !"\r\n".utf8.contains($0) }, as: UTF8.self)
                let silence = SyncFailure(
                    .login, "The password command gave no password: \(template.name) printed nothing")
                return (line.isEmpty ? Result.failure(silence) : .success(line)).publisher
            }
    }
}
