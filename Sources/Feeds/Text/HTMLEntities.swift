extension String {
    /// Decodes each character reference once. What is not a known reference stays as it is.
    var decodingEntities: String {
        let pieces = pieces(between: "&")
        return pieces.dropFirst().reduce(into: pieces.first ?? "") { text, piece in
            let (name, rest) = piece.cut(at: ";")
            if let rest, let scalar = HTMLEntities.scalar(named: name) {
                text.unicodeScalars.append(scalar)
                text += rest
            } else {
                text += "&" + piece
            }
        }
    }
}

/// The character references that turn up in headlines and teasers.
private enum HTMLEntities {
    /// The names of U+00A0 to U+00FF, in order.
    private static let latin1: String = """
        nbsp iexcl cent pound curren yen brvbar sect uml copy ordf laquo not shy reg macr deg plusmn sup2 sup3 acute \
        micro para middot cedil sup1 ordm raquo frac14 frac12 frac34 iquest Agrave Aacute Acirc Atilde Auml Aring \
        AElig Ccedil Egrave Eacute Ecirc Euml Igrave Iacute Icirc Iuml ETH Ntilde Ograve Oacute Ocirc Otilde Ouml \
        times Oslash Ugrave Uacute Ucirc Uuml Yacute THORN szlig agrave aacute acirc atilde auml aring aelig ccedil \
        egrave eacute ecirc euml igrave iacute icirc iuml eth ntilde ograve oacute ocirc otilde ouml divide oslash \
        ugrave uacute ucirc uuml yacute thorn yuml
        """

    /// What browsers show for the numbers 128 to 159, which publishers take from Windows-1252.
    private static let windows1252: [Unicode.Scalar] = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

    private static let named: [String: Unicode.Scalar] = {
        var named: [String: Unicode.Scalar] = [
            "amp": "&", "lt": "<", "gt": ">", "quot": "\"", "apos": "'", "lsquo": "‘", "rsquo": "’", "sbquo": "‚",
            "ldquo": "“", "rdquo": "”", "bdquo": "„", "lsaquo": "‹", "rsaquo": "›", "ndash": "–", "mdash": "—",
            "hellip": "…", "bull": "•", "dagger": "†", "permil": "‰", "prime": "′", "Prime": "″", "euro": "€",
            "trade": "™", "minus": "−", "ne": "≠", "le": "≤", "ge": "≥", "larr": "←", "uarr": "↑", "rarr": "→",
            "darr": "↓", "hearts": "♥", "OElig": "Œ", "oelig": "œ", "Scaron": "Š", "scaron": "š", "Yuml": "Ÿ",
            "ensp": "\u{2002}", "emsp": "\u{2003}", "thinsp": "\u{2009}", "zwnj": "\u{200C}", "zwj": "\u{200D}",
            "lrm": "\u{200E}", "rlm": "\u{200F}",
        ]
        for (name, code) in zip(latin1.pieces(between: " "), UInt8(0xA0)...0xFF) {
            named[name] = Unicode.Scalar(code)
        }
        return named
    }()

    static func scalar(named name: String) -> Unicode.Scalar? {
        guard name.hasPrefix("#") else { return named[name] }
        let digits = name.dropFirst()
        let isHexadecimal = digits.first == "x" || digits.first == "X"
        guard let code = isHexadecimal ? UInt32(digits.dropFirst(), radix: 16) : UInt32(digits) else { return nil }
        return (128...159).contains(code) ? windows1252[Int(code) - 128] : Unicode.Scalar(code) ?? "\u{FFFD}"
    }
}
