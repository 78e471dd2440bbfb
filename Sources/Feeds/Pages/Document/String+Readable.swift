extension String {
    /// The text without what could command a terminal or reorder the text around it. Line breaks and tabs stay.
    var readable: String {
        String(unicodeScalars.filter(\.isReadable))
    }

    /// Preformatted text as it is shown: tabs expanded, and no blank lines at either end or spaces at a line's end.
    var tidiedAsCode: String {
        var lines = readable.pieces(between: "\n").map(\.expandingTabs)[...].drop(while: \.isEmpty)
        while lines.last?.isEmpty == true { lines.removeLast() }
        return lines.joined(separator: "\n")
    }

    private var expandingTabs: String {
        let tabWidth = 4
        var line: [Unicode.Scalar] = []
        for scalar in unicodeScalars {
            if scalar == "\t" {
                line += repeatElement(" ", count: tabWidth - line.count % tabWidth)
            } else {
                line.append(scalar == "\u{A0}" ? " " : scalar)
            }
        }
        while line.last == " " { line.removeLast() }
        return String(UnicodeScalarView(line))
    }
}

extension Unicode.Scalar {
    var isReadable: Bool {
        switch value {
        case 0x09, 0x0A: true
        case ..<0x20, 0x7F...0x9F, 0xAD, 0x200B, 0x202A...0x202E, 0x2066...0x2069, 0xFEFF: false
        default: true
        }
    }
}
