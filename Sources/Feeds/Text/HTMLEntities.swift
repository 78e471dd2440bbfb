import CLibXML

/// The characters that HTML has names for.
enum HTMLEntities {
    /// libxml2 has the names of HTML 4. These are the later ones that turn up in news. The search index is made from
    /// decoded text, so a new name changes the library's format.
    private static let recent: [String: Unicode.Scalar] = [
        "AMP": "&", "GT": ">", "LT": "<", "QUOT": "\"", "NewLine": "\n", "Tab": "\t", "ast": "*", "bsol": "\\",
        "check": "✓", "colon": ":", "comma": ",", "commat": "@", "dash": "‐", "dollar": "$", "equals": "=", "excl": "!",
        "grave": "`", "hairsp": "\u{200A}", "half": "½", "hyphen": "‐", "lbrace": "{", "lbrack": "[", "lcub": "{",
        "lowbar": "_", "lpar": "(", "lsqb": "[", "mldr": "…", "num": "#", "numero": "№", "percnt": "%", "period": ".",
        "plus": "+", "quest": "?", "rbrace": "}", "rbrack": "]", "rcub": "}", "rpar": ")", "rsqb": "]", "semi": ";",
        "sol": "/", "star": "☆", "starf": "★", "verbar": "|", "vert": "|",

        "Amacr": "Ā", "amacr": "ā", "Abreve": "Ă", "abreve": "ă", "Aogon": "Ą", "aogon": "ą", "Cacute": "Ć",
        "cacute": "ć", "Ccirc": "Ĉ", "ccirc": "ĉ", "Cdot": "Ċ", "cdot": "ċ", "Ccaron": "Č", "ccaron": "č",
        "Dcaron": "Ď", "dcaron": "ď", "Dstrok": "Đ", "dstrok": "đ", "Emacr": "Ē", "emacr": "ē", "Edot": "Ė",
        "edot": "ė", "Eogon": "Ę", "eogon": "ę", "Ecaron": "Ě", "ecaron": "ě", "Gcirc": "Ĝ", "gcirc": "ĝ",
        "Gbreve": "Ğ", "gbreve": "ğ", "Gdot": "Ġ", "gdot": "ġ", "Gcedil": "Ģ", "Hcirc": "Ĥ", "hcirc": "ĥ",
        "Hstrok": "Ħ", "hstrok": "ħ", "Itilde": "Ĩ", "itilde": "ĩ", "Imacr": "Ī", "imacr": "ī", "Iogon": "Į",
        "iogon": "į", "Idot": "İ", "imath": "ı", "inodot": "ı", "IJlig": "Ĳ", "ijlig": "ĳ", "Jcirc": "Ĵ", "jcirc": "ĵ",
        "Kcedil": "Ķ", "kcedil": "ķ", "kgreen": "ĸ", "Lacute": "Ĺ", "lacute": "ĺ", "Lcedil": "Ļ", "lcedil": "ļ",
        "Lcaron": "Ľ", "lcaron": "ľ", "Lmidot": "Ŀ", "lmidot": "ŀ", "Lstrok": "Ł", "lstrok": "ł", "Nacute": "Ń",
        "nacute": "ń", "Ncedil": "Ņ", "ncedil": "ņ", "Ncaron": "Ň", "ncaron": "ň", "napos": "ŉ", "ENG": "Ŋ", "eng": "ŋ",
        "Omacr": "Ō", "omacr": "ō", "Odblac": "Ő", "odblac": "ő", "Racute": "Ŕ", "racute": "ŕ", "Rcedil": "Ŗ",
        "rcedil": "ŗ", "Rcaron": "Ř", "rcaron": "ř", "Sacute": "Ś", "sacute": "ś", "Scirc": "Ŝ", "scirc": "ŝ",
        "Scedil": "Ş", "scedil": "ş", "Tcedil": "Ţ", "tcedil": "ţ", "Tcaron": "Ť", "tcaron": "ť", "Tstrok": "Ŧ",
        "tstrok": "ŧ", "Utilde": "Ũ", "utilde": "ũ", "Umacr": "Ū", "umacr": "ū", "Ubreve": "Ŭ", "ubreve": "ŭ",
        "Uring": "Ů", "uring": "ů", "Udblac": "Ű", "udblac": "ű", "Uogon": "Ų", "uogon": "ų", "Wcirc": "Ŵ",
        "wcirc": "ŵ", "Ycirc": "Ŷ", "ycirc": "ŷ", "Zacute": "Ź", "zacute": "ź", "Zdot": "Ż", "zdot": "ż", "Zcaron": "Ž",
        "zcaron": "ž",
    ]

    static func code(named name: String) -> UInt32? {
        guard name.hasPrefix("#") else { return htmlEntityLookup(name)?.pointee.value ?? recent[name]?.value }
        let digits = name.dropFirst()
        let isHexadecimal = digits.first == "x" || digits.first == "X"
        return isHexadecimal ? UInt32(digits.dropFirst(), radix: 16) : UInt32(digits)
    }
}
