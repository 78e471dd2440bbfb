import Feeds

/// One of newsboat's regular expressions, if it is simple enough to be a choice between plain texts.
struct NewsboatPattern {
    /// Stands for `.*` within a choice.
    private static let gap: Character = "\n"
    private static let mostChoices: Int = 32
    private static let refusal: Untranslatable = Untranslatable("its regular expression is more than a choice of words")

    /// For each choice, the texts that must all occur. A word boundary is a space.
    private(set) var choices: [[String]] = []
    /// Whether the expression also says where or in what order, or has a wildcard.
    private(set) var isLoose: Bool = false
    private var rest: Substring

    init(_ expression: String) throws(Untranslatable) {
        rest = expression[...]
        let texts = try readChoices()
        guard rest.isEmpty else { throw Self.refusal }
        choices = texts.map { $0.lowercased().split(separator: Self.gap).map(String.init) }
        isLoose = isLoose || choices.contains { $0.count > 1 }
    }

    func occurs(in text: String) -> Bool {
        choices.contains { parts in parts.allSatisfy { text.lowercased().contains($0) } }
    }

    private mutating func readChoices() throws(Untranslatable) -> [String] {
        var (finished, open): ([String], [String]) = ([], [""])
        while rest.first != ")", let character = rest.popFirst() {
            if character == "|" {
                (finished, open) = (finished + open, [""])
                continue
            }
            let endings = try readAtom(character) + (skip("?") ? [""] : [])
            open = open.flatMap { start in endings.map { start + $0 } }
            guard finished.count + open.count <= Self.mostChoices else { throw Self.refusal }
        }
        return finished + open
    }

    private mutating func readAtom(_ character: Character) throws(Untranslatable) -> [String] {
        switch character {
        case "(":
            let group = try readChoices()
            guard skip(")") else { throw Self.refusal }
            return group
        case "[":
            let letters = rest.prefix(while: \.isLetter)
            rest = rest[letters.endIndex...]
            guard !letters.isEmpty, skip("]") else { throw Self.refusal }
            return letters.map { $0.lowercased() }.distinct(by: \.self)
        case "\\":
            guard let escaped = rest.popFirst() else { throw Self.refusal }
            if "bs<>".contains(escaped) { return [" "] }
            guard !escaped.isLetter, !escaped.isNumber else { throw Self.refusal }
            return [String(escaped)]
        case "." where rest.first == "*" || rest.first == "+":
            rest.removeFirst()
            return [String(Self.gap)]
        case "^", "$", ".":
            isLoose = true
            return [character == "." ? "." : ""]
        case "*", "+", "?", "{":
            throw Self.refusal
        default:
            return [String(character)]
        }
    }

    private mutating func skip(_ character: Character) -> Bool {
        guard rest.first == character else { return false }
        rest.removeFirst()
        return true
    }
}
