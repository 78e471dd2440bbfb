import CGLib

/// Unicode's two ways of taking a character apart.
package enum Decomposition {
    /// NFD, which parts a letter from its accents.
    case canonical
    /// NFKD, which also spells out ligatures, wide forms and the like.
    case compatibility

    /// Search terms are stored, so they must not change when a later GLib learns of more characters.
    private static let lastUnicodeVersion: Int = 15

    package func apply(to scalar: Unicode.Scalar) -> String {
        let text = String(scalar)
        guard !scalar.isASCII, let age = scalar.properties.age, age.major <= Self.lastUnicodeVersion,
            let decomposed = g_utf8_normalize(text, -1, self == .canonical ? G_NORMALIZE_NFD : G_NORMALIZE_NFKD)
        else { return text }
        defer { g_free(decomposed) }
        return String(cString: decomposed)
    }
}

extension String {
    /// The text in NFKC, which spells out ligatures and wide forms, and joins each letter to its accents.
    var normalized: String {
        guard utf8.contains(where: { $0 >= 0x80 }), let composed = g_utf8_normalize(self, -1, G_NORMALIZE_NFKC) else {
            return self
        }
        defer { g_free(composed) }
        return String(cString: composed)
    }
}
