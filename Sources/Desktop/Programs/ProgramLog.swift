import Feeds
import FoundationEssentials

/// A nameless file for one of a program's streams. Unlike a pipe, it lets the program go on after this one has quit.
final class ProgramLog: Sendable {
    let file: FileDescriptor

    init?() {
        guard let file = FileDescriptor.temporary() else { return nil }
        self.file = file
    }

    deinit {
        file.close()
    }

    var lastLine: String? { file.tail(Data.tailLength).lastLine }
}

extension Data {
    /// How much of the end is searched for the last line, in bytes.
    fileprivate static let tailLength: Int = 4_096
    private static let longestLine: Int = 300

    /// The last line that says anything, without its colours. A progress meter ends its lines with a return.
    var lastLine: String? {
        let lines = String(decoding: suffix(Self.tailLength), as: UTF8.self).split(whereSeparator: \.isNewline)
        let last = lines.compactMap { Self.withoutEscapes(String($0)).plainLine }.last
        return last?.withoutLogins.shortened(to: Self.longestLine)
    }

    /// The sequences that programs print end at their first letter.
    private static func withoutEscapes(_ line: String) -> String {
        let pieces = line.pieces(between: "\u{1B}")
        let texts = pieces.dropFirst().map { String($0.drop { !$0.isLetter }.dropFirst()) }
        return (pieces.first ?? "") + texts.joined()
    }
}
