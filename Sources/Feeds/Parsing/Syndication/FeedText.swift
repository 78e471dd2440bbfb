/// A title, a summary or a body, with what is known of its markup.
enum FeedText {
    case plain(String)
    case html(String)
    /// Text that may be either, because RSS never said whether a title is HTML, and publishers do both.
    case unlabelled(String)

    private static let summaryLength: Int = 400

    /// A body that is called HTML. If it has none of HTML's tags, a "<" that cannot begin a tag is text.
    static func body(labelledHTML text: String) -> FeedText {
        .html(text.hasHTMLTags ? text.escapingUnclosedBrackets : text.escapingStrayBrackets)
    }

    /// A body with no label, which is text if it has none of HTML's tags. Its character references count either way.
    static func body(unlabelled text: String) -> FeedText {
        .html(text.hasHTMLTags ? text.escapingUnclosedBrackets : text.escapingBrackets)
    }

    /// The text on one line, or nil when it is blank.
    var line: String? {
        switch self {
        case .plain(let text): text.plainLine
        case .html(let html): Self.line(ofHTML: html.escapingStrayBrackets)
        case .unlabelled(let text): Self.isHTML(text) ? Self.line(ofHTML: text) : text.decodingEntities.plainLine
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
        opening.line?.shortened(to: Self.summaryLength)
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
            case .tag(let name, let source):
                if Self.beginsMathematics(name, source: source) {
                    return .plain(Document(html: html, base: nil).plainText)
                }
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

    private static func line(ofHTML html: String) -> String? {
        var scanner = TagScanner(html)
        while let token = scanner.next() {
            guard case .tag(let name, let source) = token,
                beginsMathematics(name, source: source)
            else { continue }
            return Document(html: html, base: nil).plainText.plainLine
        }
        return html.strippingHTML.nonEmpty
    }

    /// Mathematics changes its meaning when its tags are simply dropped, so it takes a whole `Document` to read it.
    private static func beginsMathematics(_ name: String, source: ArraySlice<UInt8>) -> Bool {
        switch name {
        case "math", "sup", "sub": true
        case "script", "m", "mml": String(utf8: source.prefix(40)).contains("math")
        default: false
        }
    }

    /// Markup closes what it opens or is plainly a tag, which `Vec<T>` and "the <p> element" are not.
    private static func isHTML(_ text: String) -> Bool {
        guard text.contains(ascii: "<") else { return false }
        var scanner = TagScanner(text)
        var isMarkup = false
        while let token = scanner.next() {
            guard case .tag(let name, let source) = token else { continue }
            if name == "math", text.contains("</math>") { return true }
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
