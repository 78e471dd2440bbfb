import Feeds
import FoundationEssentials
import Glibc

/// The user's text editor.
package struct Editor: Sendable {
    package struct Failure: Error, Equatable {
        package let message: String
    }

    /// The size of the largest text that is taken back, in bytes.
    private static let sizeLimit: Int = 256 * 1024
    private static let usualPrograms: [String] = ["editor", "nano", "vi"]

    private let command: String?
    private let finder: ProgramFinder
    private let temporaryFolder: String

    package init(environment: [String: String]) {
        command = ["VISUAL", "EDITOR"].compactMap { environment[$0]?.trimmed.nonEmpty }.first
        finder = ProgramFinder(environment: environment)
        temporaryFolder = environment["TMPDIR"]?.nonEmpty ?? "/tmp"
    }

    /// Has `run` edit a copy of the text, and returns that as it is left. If anything fails once the copy has been
    /// changed, the copy is kept and the failure names it.
    package func edit(_ text: String, run: (Job) -> Result<Void, ProgramFailure>) throws(Failure) -> String {
        var template = try template()
        let path = try writeCopy(of: text)
        template.arguments.append(path)
        let outcome = run(Job(template))

        let edited = (try? FileDescriptor.read(path, limit: Self.sizeLimit)).map(Self.text(in:))
        let whereabouts = "What you wrote is in \(path)"
        if case .failure(let failure) = outcome {
            guard edited == text.trimmed else { throw Failure(message: "\(failure.message). \(whereabouts)") }
            removeCopy(at: path)
            throw Failure(message: "The editor \(failure.message)")
        }
        guard let edited else {
            throw Failure(message: "The text is unreadable, or over \(Self.sizeLimit / 1024) KB. \(whereabouts)")
        }
        removeCopy(at: path)
        return edited
    }

    private func template() throws(Failure) -> CommandTemplate {
        guard let command = command ?? Self.usualPrograms.first(where: { finder.path(of: $0) != nil }) else {
            throw Failure(message: "There is no editor here. Name one in EDITOR")
        }
        if finder.path(of: command) != nil { return CommandTemplate(program: command) }
        guard let words = CommandWords(command)?.commands.first, let program = words.first else {
            throw Failure(message: "The editor's command has an unclosed quote")
        }
        return CommandTemplate(program: program, arguments: Array(words.dropFirst()))
    }

    /// The copy has a private folder, which also keeps an editor's swap and backup files from other users.
    private func writeCopy(of text: String) throws(Failure) -> String {
        let folder = "\(temporaryFolder)/newsreel-\(UInt64.random(in: 0...UInt64.max))"
        let path = folder + "/note.txt"
        do throws(SystemError) {
            guard mkdir(folder, S_IRWXU) == 0 else { throw SystemError(code: errno) }
            let file = try FileDescriptor.create(path, permissions: S_IRUSR | S_IWUSR)
            defer { file.close() }
            try file.write((text.isEmpty ? "" : text + "\n").utf8)
            return path
        } catch {
            throw Failure(message: "No file for the editor can be written in \(temporaryFolder): \(error)")
        }
    }

    private func removeCopy(at path: String) {
        try? FileManager.default.removeItem(at: URL(filePath: path).deletingLastPathComponent())
    }

    /// Reads a file however an editor saved it.
    private static func text(in data: Data) -> String {
        let text = String(decoding: data, contentType: nil, declaredCharset: nil)
        return text.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline).joined(separator: "\n").trimmed
    }
}
