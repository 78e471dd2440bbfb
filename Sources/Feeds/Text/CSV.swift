/// Rows of cells, as RFC 4180 has them, with any separator and any kind of line ending.
package enum CSV {
    package struct Row: Sendable {
        /// The line that the row starts on, counted from 1.
        package let line: Int
        package fileprivate(set) var cells: [String] = []
        /// Whether a quotation mark is still open at the end of the text, and so has swallowed any rows below.
        package fileprivate(set) var isUnclosed: Bool = false
    }

    /// What a spreadsheet may put between cells.
    package static let separators: [UInt8] = Array(",;\t".utf8)

    /// Each row is read as it is asked for.
    package static func rows(in text: String, separator: UInt8) -> some Sequence<Row> {
        sequence(state: (reader: ByteReader(text), line: 1)) { state in
            guard !state.reader.isAtEnd else { return nil }
            let start = state.reader.position
            let row = readRow(from: &state.reader, separator: separator, line: state.line)
            state.line += max(
                1, state.reader.bytes[start...].prefix(state.reader.position - start).count { $0 == "\n" })
            return row
        }
    }

    /// A row and its line ending. What a spreadsheet would run as a formula gets an apostrophe before it.
    package static func line(of cells: [String]) -> String {
        let written = cells.map { cell in
            let text = isFormula(cell) ? "'" + cell : cell
            guard text.utf8.contains(where: (separators + "\"\r\n".utf8).contains) else { return text }
            return "\"\(text.pieces(between: "\"").joined(separator: "\"\""))\""
        }
        return written.joined(separator: ",") + "\n"
    }

    /// A cell without the apostrophe that `line(of:)` gave it.
    package static func unguarded(_ cell: String) -> String {
        cell.hasPrefix("'") && isFormula(cell) ? String(cell.dropFirst()) : cell
    }

    private static func isFormula(_ cell: String) -> Bool {
        cell.utf8.first { $0 != "'" && !$0.isSpace }.map("=+-@".utf8.contains) ?? false
    }

    private static func readRow(from reader: inout ByteReader, separator: UInt8, line: Int) -> Row {
        var row = Row(line: line)
        var end: UInt8?
        repeat {
            var cell: [UInt8] = []
            reader.skip { $0 == " " }
            while reader.skip("\"") {
                cell += reader.read { $0 != "\"" }
                row.isUnclosed = !reader.skip("\"")
                if reader.peek() == "\"" { cell += "\"".utf8 }
            }
            cell += reader.read { $0 != separator && $0 != "\r" && $0 != "\n" }
            row.cells.append(String(utf8: cell))
            end = reader.next()
        } while end == separator
        if end == UInt8(ascii: "\r") { _ = reader.skip("\n") }
        return row
    }
}
