// These find mathematics outside MathML, which `Formula` reads.
extension HTMLTree {
    private static let formulaPictureClasses: Set<String> = [
        "latex", "tex", "math", "mwe-math-fallback-image-inline", "mwe-math-fallback-image-display",
    ]
    /// What is raised without being an exponent, as in "1st" and "Mme".
    private static let raisedEndings: Set<String> = [
        "st", "nd", "rd", "th", "e", "er", "re", "me", "o", "a", "tm", "sm",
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
        guard script.count <= Self.longestScript, script.contains(where: { $0.isLetter || $0.isNumber }),
            script.allSatisfy({ $0.isLetter || $0.isNumber || "+-−–,./() ".contains($0) }),
            letters.allSatisfy({ $0.count <= 2 })
        else { return nil }

        let isPlain = script.dropFirst().allSatisfy { $0.isLetter || $0.isNumber }
        let grouped = isPlain || (script.hasPrefix("(") && script.hasSuffix(")")) ? script : "(\(script))"
        if self[index].name == "sub" { return letters.isEmpty ? nil : "_" + grouped }

        let following = nodes.dropFirst(subtree(index).upperBound).prefix(2)
        let isNumerator = following.last?.name == "sub" && ["/", "⁄"].contains(following.first?.text)
        if isNumerator { return " " + grouped }
        return Self.raisedEndings.contains(script.lowercased()) ? nil : "^" + grouped
    }
}
