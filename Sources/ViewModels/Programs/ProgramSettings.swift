import Desktop
import Feeds
import Library
import Reactive

/// The programs that the settings name, and what runs them. As it starts out, it finds no program at all.
@MainActor
package struct ProgramSettings {
    /// Writes an item for a program's standard input. The record has its text.
    package typealias InputWriter = @MainActor (CommandItem, ArticleRecord, UserCommand.Input) -> String

    private static let nowhere: [String: String] = ["PATH": ""]

    package var commands: [UserCommand] = []
    /// Each `[feed NAME]`, in the order of the file.
    package var feeds: [(name: String, template: CommandTemplate)] = []
    package var player: Player = Player(command: nil, environment: nowhere)
    package var editor: Editor = Editor(environment: nowhere)
    package var launcher: any Launcher = SystemLauncher(environment: nowhere)
    package var writeInput: InputWriter = { _, record, _ in record.text?.document.plainText ?? "" }

    package init() {}

    var programFeeds: [ProgramFeed] {
        feeds.map { name, template in
            let output = launcher.output(of: Job(template)).mapError { failure in
                let kind: ServiceError.Kind = if case .timedOut = failure.cause { .timedOut } else { .programFault }
                return ProgramFeed.Failure(kind, message: failure.message)
            }
            return ProgramFeed(name: name, output: output)
        }
    }
}
