/// Writes plain text and addresses as CommonMark, so that nothing in them is read as markup.
package enum Markdown {
    /// Two spaces break a line. A backslash would too, but it shows when the text is read as it is.
    package static let lineBreak: String = "  \n"

    /// The text on one line, for any place but the start of one.
    package static func text(_ plain: String) -> String {
        escaping(plain.readable.collapsingSpaces)
    }

    /// The text with its line breaks, to stand at the start of a line.
    package static func paragraph(_ plain: String) -> String {
        let lines = plain.pieces(between: "\n").map(text).filter { !$0.isEmpty }
        return lines.map(escapingBlockMark).joined(separator: lineBreak)
    }

    package static func title(_ plain: String) -> String {
        heading(text(plain), level: 1)
    }

    /// With no target, this is just the text.
    package static func link(_ plain: String, to target: LinkTarget?) -> String {
        target.map { "[\(text(plain))](\(destination($0)))" } ?? text(plain)
    }

    /// A link that shows its own address.
    package static func address(_ target: LinkTarget) -> String {
        "<\(destination(target))>"
    }

    package static func picture(_ picture: Document.Picture) -> String {
        let hoverText = picture.hoverText.map { " \"\(text($0).replacingScalar("\"", with: "\\\""))\"" } ?? ""
        return "![\(text(picture.alternativeText ?? ""))](\(destination(.web(picture.address)))\(hoverText))"
    }

    /// A heading would lose the number signs at its end.
    static func heading(_ markdown: String, level: Int) -> String {
        var scalars = markdown.unicodeScalars
        if scalars.last == "#" { scalars.insert("\\", at: scalars.index(before: scalars.endIndex)) }
        return String(repeating: "#", count: level) + " " + String(scalars)
    }

    static func destination(_ target: LinkTarget) -> String {
        target.text.percentEncoded { $0 > 0x20 && $0 < 0x7F && !"\"()<>\\`|".utf8.contains($0) }
    }

    /// A row of backticks that is longer than any in the code.
    static func fence(for code: String, atLeast length: Int) -> String {
        let longest = code.utf8.split { $0 != UInt8(ascii: "`") }.map(\.count).max() ?? 0
        return String(repeating: "`", count: max(length, longest + 1))
    }

    /// Escapes what has a meaning within a line.
    static func escaping(_ plain: String) -> String {
        let scalars = Array(plain.unicodeScalars)
        var result = String.UnicodeScalarView()
        for (index, scalar) in scalars.enumerated() {
            if isMarkup(scalar, after: scalars[..<index].last, before: scalars[index...].dropFirst()) {
                result.append("\\")
            }
            result.append(scalar)
        }
        return String(result)
    }

    /// Escapes what would make a line a heading, a quotation, an item, a rule or a part of a table.
    static func escapingBlockMark(_ line: String) -> String {
        let digits = line.utf8.prefix { "0123456789".utf8.contains($0) }
        let rest = line.utf8.dropFirst(digits.count)
        guard let mark = rest.first else { return line }
        let endsWord = rest.dropFirst().first.map { $0 == UInt8(ascii: " ") } ?? true
        let isMark = digits.isEmpty ? "#>+-=:".utf8.contains(mark) : ".)".utf8.contains(mark) && endsWord
        return isMark ? String(decoding: digits, as: UTF8.self) + "\\" + String(decoding: rest, as: UTF8.self) : line
    }

    /// What lies beyond either end of the text is unknown, and is taken to be the worst.
    private static func isMarkup(
        _ scalar: Unicode.Scalar, after previous: Unicode.Scalar?, before rest: ArraySlice<Unicode.Scalar>
    ) -> Bool {
        switch scalar {
        case "\\", "`", "*", "[", "]", "<", "~", "|":
            return true
        case "_":
            return previous?.isInWord != true || rest.first?.isInWord != true
        case "&":
            return rest.first { !$0.isInWord && $0 != "#" }.map { $0 == ";" } ?? true
        default:
            return false
        }
    }
}

extension Unicode.Scalar {
    /// Whether this is a letter or a digit.
    var isInWord: Bool { properties.isAlphabetic || properties.generalCategory == .decimalNumber }
}

extension String {
    /// A search by character would miss a scalar that has a combining mark after it.
    func replacingScalar(_ scalar: Unicode.Scalar, with replacement: String) -> String {
        pieces(between: scalar).joined(separator: replacement)
    }
}
