import Feeds

extension String {
    /// Each line of the text, made printable.
    var printableLines: [String] {
        replacing("\r\n", with: "\n").pieces(between: "\n").map(\.printable)
    }

    /// The text on one line, with nothing left that could command a terminal or reorder the text around it.
    var printable: String {
        var result = UnicodeScalarView()
        for scalar in unicodeScalars {
            switch scalar {
            case "\t"..."\r", "\u{85}", "\u{2028}", "\u{2029}":
                if result.last != " " { result.append(" ") }
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{202A}"..."\u{202E}", "\u{2066}"..."\u{2069}":
                continue
            default:
                result.append(scalar)
            }
        }
        return String(result)
    }
}
