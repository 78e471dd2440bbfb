import Search

/// The characters that a terminal can be sent.
enum TerminalCharset: Equatable {
    case unicode
    case ascii

    private static let lookalikes: [Unicode.Scalar: Unicode.Scalar] = {
        let groups: [Unicode.Scalar: String] = [
            "-": "─━‐‑–—−", "|": "│┃▌▐▏", "'": "‘’′", "\"": "“”″✎", "<": "‹«←◀◂", ">": "›»→▶▸", "^": "↑▲▴",
            "v": "↓▼▾✓", "*": "●•★✱♪◆", "o": "○☆°ø◇", ".": "…·░", " ": "\u{A0}\u{2009}\u{202F}\u{3000}", "x": "×✗",
            "l": "ł", "L": "Ł", "O": "Ø", "s": "ß", "!": "⚠",
        ]
        let pairs = groups.flatMap { ascii, group in group.unicodeScalars.map { ($0, ascii) } }
        return Dictionary(pairs) { first, _ in first }
    }()

    /// A locale that is set is believed. Having none at all is usual in containers, whose terminals speak UTF-8.
    init(environment: [String: String]) {
        let names = ["LC_ALL", "LC_CTYPE", "LANG"].compactMap { environment[$0] }
        let name = names.first { !$0.isEmpty }?.lowercased() ?? "utf-8"
        self = name.contains("utf-8") || name.contains("utf8") ? .unicode : .ascii
    }

    /// The ASCII character that best stands for a scalar.
    static func lookalike(for scalar: Unicode.Scalar) -> Unicode.Scalar {
        if scalar.isASCII { return scalar }
        if let lookalike = lookalikes[scalar] { return lookalike }
        switch scalar {
        case "\u{2500}"..."\u{257F}": return "+"  // Corners and junctions.
        case "\u{2580}"..."\u{259F}": return "#"  // Blocks.
        case "\u{2800}"..."\u{28FF}": return "*"  // Braille, as in spinners.
        default:
            let letter = Decomposition.canonical.apply(to: scalar).unicodeScalars.first ?? scalar
            return letter.isASCII ? letter : "?"
        }
    }
}
