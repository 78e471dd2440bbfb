/// A title, a summary or a body, with what is known of its markup.
enum FeedText {
    case plain(String)
    case html(String)
    /// Text that may be either, because RSS never said whether a title is HTML, and publishers do both.
    case unlabelled(String)

    private static let summaryLength: Int = 400

    /// The text on one line, or nil when it is blank.
    var line: String? {
        switch self {
        case .plain(let text): text.plainLine
        case .html(let html): html.strippingHTML.nonEmpty
        case .unlabelled(let text): Self.isHTML(text) ? text.strippingHTML.nonEmpty : text.decodingEntities.plainLine
        }
    }

    /// The text as HTML, or nil when it is blank.
    var html: String? {
        switch self {
        case .plain(let text): text.trimmed.nonEmpty.map(Self.paragraphs)
        case .html(let html), .unlabelled(let html): html.trimmed.nonEmpty
        }
    }

    /// The opening of `line`, cut between words where there are any.
    var summary: String? {
        guard let line = opening.line else { return nil }
        // The limit is in scalars, because one character can hold any number of them.
        let kept = String(line.unicodeScalars.prefix(Self.summaryLength))
        guard kept.utf8.count < line.utf8.count else { return line }
        if let space = kept.utf8.suffix(40).lastIndex(of: UInt8(ascii: " ")) {
            return String(utf8: kept.utf8[..<space]) + "…"
        }
        // The limit may have split the last character, so that goes unless it is the only one.
        return (String(kept.dropLast()).nonEmpty ?? kept) + "…"
    }

    /// As much of the text as a summary needs, so that a long body is not read to its end.
    private var opening: FeedText {
        guard case .html(let html) = self else { return self }
        var scanner = TagScanner(html)
        var text: [UInt8] = []
        var letterCount = 0
        var isInReference = false
        while letterCount <= Self.summaryLength, let token = scanner.next() {
            switch token {
            case .tag(let name, _):
                if HTMLNames.breaking.contains(name) { text.append(scalar: " ") }
            case .text(let bytes):
                text += bytes.prefix { byte in
                    isInReference = byte == "&" || (isInReference && byte != ";" && !byte.isSpace)
                    if byte.isAlphanumeric ? !isInReference : byte > 0xC2 { letterCount += 1 }
                    return letterCount <= Self.summaryLength + 1
                }
            }
        }
        return .plain(String(utf8: text).decodingEntities)
    }

    /// Markup closes what it opens or is plainly a tag, which `Vec<T>` and "the <p> element" are not.
    private static func isHTML(_ text: String) -> Bool {
        guard text.contains(ascii: "<") else { return false }
        var scanner = TagScanner(text)
        var isMarkup = false
        while let token = scanner.next() {
            guard case .tag(let name, let source) = token else { continue }
            guard HTMLNames.all.contains(name) || name.isEmpty else { return false }
            let hasSigns = source.contains { $0 == "/" || $0 == "=" } && source.last == UInt8(ascii: ">")
            isMarkup = isMarkup || hasSigns || name == "br"
        }
        return isMarkup
    }

    private static func paragraphs(_ text: String) -> String {
        let lines = text.escapingHTML.pieces(between: "\n").map(\.trimmed)
        return lines.split(separator: "").map { "<p>" + $0.joined(separator: "<br>") + "</p>" }.joined()
    }
}
