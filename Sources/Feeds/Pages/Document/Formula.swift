/// Mathematics written on one line, so that it keeps the meaning that its layout gave it: `(a+b)/2`, `x_i^2`, `√(x+1)`.
struct Formula {
    /// How tightly the text holds together, which decides where it needs brackets.
    private enum Shape {
        case atom, scripted, fraction, compound
    }

    /// What lies deeper is read as plain text, which bounds the recursion.
    private static let deepestNesting: Int = 32
    private static let accents: [String: String] = [
        "^": "hat", "ˆ": "hat", "\u{302}": "hat", "¯": "bar", "ˉ": "bar", "‾": "bar", "\u{304}": "bar", "→": "vec",
        "\u{20D7}": "vec", "˙": "dot", "¨": "ddot", "~": "tilde", "˜": "tilde",
    ]
    private static let empty: Formula = Formula("", .atom)

    let text: String
    private let shape: Shape

    private init(_ text: String, _ shape: Shape) {
        self.text = text
        self.shape = shape
    }

    /// Reads a `math` element. One that has no layout to read stands as the TeX that it comes with.
    init(_ math: Int, in tree: HTMLTree) {
        let inside = tree.subtree(math)
        let laidOut = Self.read(math, in: tree, depth: 0)
        let hasLayout =
            !laidOut.text.isEmpty && inside.contains { ["mi", "mn", "mo", "mtext"].contains(tree[$0].localName) }
        let tex = tree[math]["alttext"] ?? inside.first { tree[$0].localName == "annotation" }.map(tree.text)
        self = hasLayout ? laidOut : tex.map { Formula($0, .compound) } ?? laidOut
    }

    private static func read(_ index: Int, in tree: HTMLTree, depth: Int) -> Formula {
        let element = tree[index]
        guard element.display != .text else { return token(element.text) }
        guard depth < deepestNesting else { return Formula(tree.text(of: index), .compound) }
        let children = tree.children(of: index).filter { tree[$0].display != .text || !tree[$0].text.trimmed.isEmpty }
        let parts = children.map { read($0, in: tree, depth: depth + 1) }
        let part = { (place: Int) in parts.dropFirst(place).first ?? empty }

        switch element.localName {
        case "annotation", "annotation-xml", "mphantom": return empty
        case "semantics", "maction": return part(0)
        case "mspace": return Formula(" ", .compound)
        case "mtext" where parts.isEmpty: return Formula(" ", .compound)
        case "mtext": return Formula(tree.nodes[tree.subtree(index)].map(\.text).joined(), .compound)
        case "mfrac" where element["linethickness"].flatMap { Double($0.prefix { !$0.isLetter }) } == 0:
            return Formula("\(part(0).operand) choose \(part(1).operand)", .compound)
        case "mfrac": return Formula("\(part(0).operand)/\(part(1).operand)", .fraction)
        case "msqrt": return Formula("√" + row(parts).grouped, .scripted)
        case "mroot": return Formula("\(part(0).grouped)^(1/\(part(1).grouped))", .scripted)
        case "msub", "munder": return part(0).scripted(below: part(1), above: empty)
        case "msup": return part(0).scripted(below: empty, above: part(1))
        case "mover":
            let accented = accents[part(1).text].map { Formula("\($0)(\(part(0).text))", .atom) }
            return accented ?? part(0).scripted(below: empty, above: part(1))
        case "msubsup", "munderover": return part(0).scripted(below: part(1), above: part(2))
        case "mmultiscripts":
            let split = children.firstIndex { tree[$0].localName == "mprescripts" } ?? children.count
            let before = empty.scripted(below: part(split + 1), above: part(split + 2))
            let after = split > 2 ? part(0).scripted(below: part(1), above: part(2)) : part(0)
            return Formula(before.text + after.text, .scripted)
        case "mfenced": return Formula((element["open"] ?? "(") + list(parts, ", ") + (element["close"] ?? ")"), .atom)
        case "mtable": return Formula(list(parts, "; "), .compound)
        case "mtr", "mlabeledtr": return Formula(list(parts, ", "), .compound)
        default: return row(parts)
        }
    }

    /// MathML has invisible signs, for applying a function and for a product, a list and a sum.
    private static func token(_ text: String) -> Formula {
        Formula(String(text.unicodeScalars.filter { !(0x2061...0x2064).contains($0.value) }).collapsingSpaces, .atom)
    }

    private static func list(_ parts: [Formula], _ separator: String) -> String {
        parts.map(\.text).filter { !$0.isEmpty }.joined(separator: separator)
    }

    /// Joins parts so that none runs into the next: a half of x is `(1/2)x`, and one and a half is `1 1/2`.
    private static func row(_ parts: [Formula]) -> Formula {
        let parts = parts.filter { !$0.text.isEmpty }
        guard parts.count > 1 else { return parts.first ?? empty }
        var text = ""
        for (index, part) in parts.enumerated() {
            let (previous, next) = (index > 0 ? parts[index - 1] : empty, parts.dropFirst(index + 1).first ?? empty)
            if part.shape == .fraction, next.beginsOperand || ["/", "÷"].contains(previous.text) {
                text += part.grouped
            } else {
                text += previous.wouldRun(into: part) ? " " + part.text : part.text
            }
        }
        let inner = parts.dropFirst().dropLast().map(\.text)
        let isBracketed = parts.first?.text == "(" && parts.last?.text == ")" && !inner.contains(")")
        return Formula(text, isBracketed ? .atom : .compound)
    }

    private var grouped: String { shape == .atom ? text : "(\(text))" }
    private var operand: String { shape == .scripted ? text : grouped }
    private var beginsOperand: Bool { text.first.map { $0.isLetter || $0.isNumber || "(√".contains($0) } ?? false }
    private var isWord: Bool {
        shape == .atom && text.dropFirst().first?.isLetter == true && text.last?.isLetter == true
    }

    private func wouldRun(into next: Formula) -> Bool {
        guard let last = text.last, let first = next.text.first, last.isLetter || last.isNumber else { return false }
        if next.shape == .fraction { return true }
        guard first.isLetter || first.isNumber else { return false }
        return shape == .scripted || isWord || next.isWord || first.isNumber
    }

    private func scripted(below: Formula, above: Formula) -> Formula {
        var result =
            below.text.isEmpty && shape == .scripted && text.contains("_") && !text.contains("^") ? text : grouped
        if !below.text.isEmpty { result += "_" + below.grouped }
        result += above.text.allSatisfy("′″‴'°".contains) ? above.text : "^" + above.grouped
        return Formula(result, .scripted)
    }
}

extension HTMLNode {
    /// The name without a namespace's prefix, as in `mml:math`.
    var localName: String {
        name.cut(at: ":").after ?? name
    }
}
