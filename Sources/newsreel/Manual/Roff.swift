/// The man macros that the page uses. Text goes in as it is, and is escaped here.
struct Roff {
    private(set) var lines: [String]

    init(title: String, date: String, source: String) {
        // Options and names are there to be copied, so nothing is hyphenated or stretched.
        lines = [".TH \(title) 1 \(date) \"\(source)\" \"User Commands\"", ".nh", ".ad l"]
    }

    mutating func addSection(_ title: String) {
        lines.append(".SH \(title)")
    }

    mutating func addSubsection(_ title: String) {
        lines.append(".SS \(Self.escaped(title))")
    }

    mutating func addParagraph(_ text: String) {
        let followsHeading = lines.last?.hasPrefix(".S") == true
        lines += (followsHeading ? [] : [".PP"]) + [Self.escaped(text)]
    }

    /// Adds a term in bold, with `rest` beside it, above its meaning.
    mutating func addEntry(_ term: String, _ rest: String = "", meaning: String) {
        let heading = "\\fB\(Self.escaped(term))\\fR" + (rest.isEmpty ? "" : " \(Self.escaped(rest))")
        lines += [".TP", heading, Self.escaped(meaning)]
    }

    mutating func addIndented(_ body: (inout Roff) -> Void) {
        lines.append(".RS")
        body(&self)
        lines.append(".RE")
    }

    mutating func addVerbatim(_ text: [String]) {
        lines += [".nf"] + text.map(Self.escaped) + [".fi"]
    }

    private static func escaped(_ text: String) -> String {
        let escapes: [Character: String] = [
            "\\": "\\e", "-": "\\-", "'": "\\(aq", "\"": "\\(dq", "`": "\\(ga", "^": "\\(ha", "~": "\\(ti",
        ]
        return (text.hasPrefix(".") ? "\\&" : "") + text.map { escapes[$0] ?? String($0) }.joined()
    }
}
