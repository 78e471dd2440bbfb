/// A line of newsboat's `urls` or `config` that is neither blank nor a comment.
package struct NewsboatLine: Sendable {
    /// The line number, counted from 1, or nil for a line that is in no file.
    package let number: Int?
    package let text: String

    /// The words before any comment.
    package var words: [String] { Array(split(atSemicolons: false).joined()) }
    /// The same words, in the groups that semicolons part in a macro.
    package var operations: [[String]] { split(atSemicolons: true) }

    /// In `config`, a line that ends in a backslash goes on in the next.
    package static func lines(of text: String, joinsContinued: Bool = false) -> [NewsboatLine] {
        let pieces = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
        var lines: [NewsboatLine] = []
        var (start, held) = (1, "")
        for (piece, number) in zip(pieces + [""], 1...) {
            held += piece
            if joinsContinued, piece.hasSuffix("\\") {
                held.removeLast()
                continue
            }
            let line = held.trimmed.collapsingSpaces
            if !line.isEmpty, line.utf8.first != UInt8(ascii: "#") {
                lines.append(NewsboatLine(number: start, text: line))
            }
            (start, held) = (number + 1, "")
        }
        return lines
    }

    /// Quotes hold a word together, and inside them a backslash escapes.
    private func split(atSemicolons: Bool) -> [[String]] {
        var reader = ByteReader(text)
        var groups: [[String]] = [[]]
        while !reader.isAtEnd, reader.peek() != "#" {
            if atSemicolons, reader.skip(";") {
                groups.append([])
            } else {
                var word = reader.isAt("~\"") && reader.skip("~") ? [UInt8(ascii: "~")] : []
                if reader.skip("\"") {
                    while let byte = reader.next(), byte != "\"" {
                        word.append(byte == "\\" ? reader.next() ?? byte : byte)
                    }
                } else {
                    word += reader.read { !$0.isSpace && !(atSemicolons && $0 == ";") }
                }
                groups[groups.count - 1].append(String(utf8: word))
            }
            reader.skip(while: \.isSpace)
        }
        return groups.filter { !$0.isEmpty }
    }
}

extension NewsboatLine {
    /// The name that a line of `urls` gives its feed, in a tag that starts with "~".
    package var feedTitle: String? {
        tags.last { $0.hasPrefix("~") }.flatMap { String($0.dropFirst()).plainLine }
    }

    package var feedFolders: [[String]] {
        tags.filter { !$0.hasPrefix("~") && !$0.hasPrefix("!") }.map { [$0] }
    }

    package var hidesFeed: Bool {
        tags.contains { $0.hasPrefix("!") }
    }

    private var tags: [String] { words.dropFirst().compactMap(\.plainLine) }

    /// The line that would list a feed in `urls`.
    package init(feed source: String) {
        let escaped = source.replacing("\\", with: "\\\\").replacing("\"", with: "\\\"")
        self.init(number: nil, text: "\"\(escaped.collapsingSpaces)\"")
    }
}
