import Feeds

/// Asks for the shell's line that some items are piped to, and offers the earlier ones until one is typed.
@MainActor
final class PipeDialog: DialogPresenter {
    let title: String = "Pipe to a command"
    let placeholder: String? = "wc -w"

    private let recent: [String]
    private let pipe: @MainActor (String) -> Void
    private var line: String = ""

    /// `pipe` has to close the dialog.
    init(recent: [String], pipe: @escaping @MainActor (String) -> Void) {
        self.recent = recent
        self.pipe = pipe
    }

    var items: [DialogItem] {
        guard line.isEmpty else { return [] }
        return recent.map { earlier in
            let run = action(running: earlier)
            return DialogItem(id: earlier, title: Line(earlier)) { $0 == .open ? run : nil }
        }
    }

    func textChanged(to text: String) {
        line = text.trimmed
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line("A shell runs what you type, with the text as its input.", style: .dim))
        return prose
    }

    func action(for command: KeyCommand) -> Action? {
        command == .open && !line.isEmpty ? action(running: line) : nil
    }

    private func action(running line: String) -> Action {
        Action("run") { [pipe] in pipe(line) }
    }
}
