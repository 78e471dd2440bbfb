/// A part of a text whose author used line breaks in place of markup.
enum PlainTextPiece {
    case words(String)
    case lineBreak
    case paragraphBreak

    /// Text that was wrapped has longer lines than this.
    private static let shortestWrapped: Int = 50

    /// A blank line parts paragraphs. A single break is kept unless it seems only to wrap a sentence, or in any case if
    /// `keepsLines` is set. `startsLine` says that no other text comes before this on its first line.
    static func pieces(of text: String, startsLine: Bool, keepsLines: Bool) -> [PlainTextPiece] {
        let lines = text.pieces(between: "\n")
        var pieces: [PlainTextPiece] = [.words(lines.first ?? "")]
        for (index, (before, line)) in zip(lines, lines.dropFirst()).enumerated() {
            // The last line goes on in whatever element follows, so it is not blank even if it is empty.
            if line.trimmed.isEmpty, index < lines.count - 2 {
                pieces.append(.paragraphBreak)
                continue
            }
            let endsSentence = before.trimmed.last.map(".!?:。".contains) == true
            let startsItem = line.trimmed.first.map { "-*•".contains($0) || $0.isNumber } == true
            let endsEarly =
                (startsLine || index > 0) && before.count < shortestWrapped && line.trimmed.first?.isUppercase == true
            pieces += [keepsLines || endsSentence || startsItem || endsEarly ? .lineBreak : .words(" "), .words(line)]
        }
        return pieces
    }
}

extension [Document.Run] {
    /// The text of a paragraph that quotes with `>`, as mail and forums do, or nil for any other, such as ">50%".
    var droppingQuoteSign: [Document.Run]? {
        guard let first, first.text.hasPrefix(">"), !first.emphasis.contains(.code) else { return nil }
        guard let next = text.dropFirst().first, !next.isNumber, next != "=", next != ">" else { return nil }
        var runs = self
        runs[0].text = String(first.text.dropFirst().drop(while: \.isWhitespace))
        return runs.filter { !$0.text.isEmpty }
    }
}
