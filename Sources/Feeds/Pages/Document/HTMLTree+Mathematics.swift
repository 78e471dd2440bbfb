// These find mathematics outside MathML, which `Formula` reads.
extension HTMLTree {
    private static let formulaPictureClasses: Set<String> = [
        "latex", "tex", "math", "mwe-math-fallback-image-inline", "mwe-math-fallback-image-display",
    ]
    /// What is raised without being an exponent, as in "1st" and "Mme".
    private static let raisedEndings: Set<String> = [
        "st", "nd", "rd", "th", "e", "er", "re", "me", "o", "a", "tm", "sm", "º", "ª", "de", "nde", "es", "ers", "res",
        "ème", "eme", "ième", "èmes", "ère", "ere", "ière", "ste", "te", "ter", "bis", "os", "lle", "mes",
    ]
    /// The abbreviations whose raised letters would be an exponent after any other letter.
    private static let abbreviations: Set<String> = [
        "Cie", "Dr", "Jr", "Mc", "Mgr", "Mr", "Mrs", "Ms", "Nr", "Pr", "Sr", "St",
    ]
    private static let largestScript: Int = 8
    private static let longestScript: Int = 12

    /// The TeX of a formula that is a script or a picture, or nil for any other element.
    func tex(of index: Int) -> String? {
        let element = self[index]
        if element.holdsTeX {
            return ["% <![CDATA[", "%]]>"].reduce(text(of: index)) { $0.replacing($1, with: "") }
        }
        guard element.name == "img", element.tokens(of: "class").contains(where: Self.formulaPictureClasses.contains)
        else { return nil }
        return element["alt"]?.plainLine
    }

    /// Whether the element only draws a formula whose MathML comes next, or stands in until that is drawn.
    func drawsNextFormula(_ index: Int) -> Bool {
        if self[index]["class"] == "MathJax_Preview" { return true }
        guard self[index]["aria-hidden"] == "true" else { return false }
        let following = nodes[subtree(index).upperBound..<subtree(self[index].parent).upperBound]
        return following.prefix(2).contains { $0.localName == "math" }
    }

    /// A `sup` or `sub` with the sign that keeps its meaning, without which a million would read as 106. It is nil if
    /// the text reads rightly as it is, as "1st" and "H2O" do.
    func script(at index: Int) -> String? {
        guard self[index].descendantCount <= Self.largestScript,
            !nodes[subtree(index)].contains(where: { $0.name == "a" || $0.display == .unseen })
        else { return nil }
        let script = text(of: index)
        let letters = script.split { !$0.isLetter }
        let following = nodes.dropFirst(subtree(index).upperBound).prefix(2)
        let base = String(
            self[index - 1].text.suffix(Self.longestScript).reversed().prefix(while: \.isLetter).reversed())
        let followsDigit = self[index - 1].text.last?.isNumber == true
        let precedesDigit = following.first?.text.first?.isNumber == true
        // A raised word is a note, unless it is on a number or a variable.
        let mayHaveWords = followsDigit || base.count == 1
        guard script.count <= Self.longestScript, script.contains(where: { $0.isLetter || $0.isNumber }),
            script.allSatisfy({ $0.isLetter || $0.isNumber || "+-−–*×·=,./() ".contains($0) }),
            mayHaveWords || letters.allSatisfy({ $0.count <= 2 })
        else { return nil }

        let isPlain = script.dropFirst().allSatisfy { $0.isLetter || $0.isNumber }
        let grouped = isPlain || (script.hasPrefix("(") && script.hasSuffix(")")) ? script : "(\(script))"
        let gap = precedesDigit ? " " : ""
        if self[index].name == "sub" {
            let readsRightly = letters.isEmpty && !followsDigit && !precedesDigit && base != "log"
            return readsRightly ? nil : "_" + grouped + gap
        }

        let isNumerator = following.last?.name == "sub" && ["/", "⁄"].contains(following.first?.text)
        if isNumerator { return " " + grouped }
        let isClockTime = script == "h" && followsDigit && precedesDigit
        let isEnding = Self.raisedEndings.contains(script.lowercased()) || Self.abbreviations.contains(base + script)
        return isClockTime || isEnding ? nil : "^" + grouped + gap
    }
}
