/// Writes one line of runs as Markdown.
struct MarkdownLine {
    private static let delimiters: [(emphasis: Document.Emphasis, mark: String)] = [
        (.struck, "~~"), (.bold, "**"), (.italic, "*"),
    ]

    let links: [Document.Link]
    var isInTable: Bool = false

    func text(of runs: [Document.Run]) -> String {
        var line = String.UnicodeScalarView()
        for stretch in runs.stretches(sharing: \.link) {
            guard let number = stretch.key, let link = links.dropFirst(number - 1).first else {
                line += emphasised(stretch.runs).unicodeScalars
                continue
            }
            // An exclamation mark would make a picture of the link after it.
            if line.last == "!" { line.insert("\\", at: line.index(before: line.endIndex)) }
            line += text(of: stretch.runs, linkingTo: link.address).unicodeScalars
        }
        return String(line)
    }

    private func text(of runs: [Document.Run], linkingTo target: LinkTarget) -> String {
        runs.text == target.text ? Markdown.address(target) : "[\(emphasised(runs))](\(Markdown.destination(target)))"
    }

    /// Emphasis is left out wherever Markdown would show its delimiters instead.
    private func emphasised(_ runs: [Document.Run]) -> String {
        let stretches = withSafeCode(runs).stretches { $0.emphasis.intersection([.struck, .bold, .italic]) }
        let texts = stretches.map { $0.runs.map(text).joined() }
        var line = String.UnicodeScalarView()
        var followsDelimiter = false
        for (index, stretch) in stretches.enumerated() {
            let (leading, words, trailing) = texts[index].partedAtOuterSpaces
            line += leading
            let marks = Self.delimiters.filter { stretch.key.contains($0.emphasis) }.map(\.mark)
            let next = trailing.first ?? texts.dropFirst(index + 1).first?.unicodeScalars.first
            // Where there are two kinds of delimiter, the outer kind stands beside the inner and not beside the words.
            let isMixed = stretch.key.contains(.struck) && marks.count > 1
            let isDelimited =
                !marks.isEmpty && !words.isEmpty && !(followsDelimiter && leading.isEmpty)
                && Self.allowsDelimiter(inside: isMixed ? "*" : words.first, outside: line.last)
                && Self.allowsDelimiter(inside: isMixed ? "*" : words.last, outside: next)
            if isDelimited { line += marks.joined().unicodeScalars }
            line += words
            if isDelimited { line += marks.reversed().joined().unicodeScalars }
            line += trailing
            followsDelimiter = isDelimited && trailing.isEmpty
        }
        return String(line)
    }

    /// Code has no escapes, so it becomes plain text where it would run into other code, or end its cell or its link.
    private func withSafeCode(_ runs: [Document.Run]) -> [Document.Run] {
        var safe: [Document.Run] = []
        for var run in runs.flatMap(\.withSpacesOutsideCode) {
            let endsCell = isInTable && run.text.unicodeScalars.contains("|")
            let endsLink = run.link != nil && run.text.unicodeScalars.contains("]")
            if endsCell || endsLink || safe.last?.emphasis.contains(.code) == true {
                run.emphasis.remove(.code)
            }
            safe.append(run)
        }
        return safe
    }

    private func text(of run: Document.Run) -> String {
        guard run.emphasis.contains(.code) else { return Markdown.escaping(run.text) }
        let fence = Markdown.fence(for: run.text, atLeast: 1)
        let padding = fence.count > 1 ? " " : ""
        return fence + padding + run.text + padding + fence
    }

    /// A delimiter that has punctuation on its inner side counts only if no word touches its outer side.
    private static func allowsDelimiter(inside: Unicode.Scalar?, outside: Unicode.Scalar?) -> Bool {
        guard inside?.isInWord != true, let outside else { return true }
        return outside.properties.isWhitespace || Character(outside).isPunctuation
    }
}

extension Document.Run {
    fileprivate var withSpacesOutsideCode: [Document.Run] {
        guard emphasis.contains(.code) else { return [self] }
        let (leading, words, trailing) = text.partedAtOuterSpaces
        let plain = emphasis.subtracting(.code)
        let parts = [(leading, plain), (words, emphasis), (trailing, plain)]
        return parts.map { Document.Run(text: String($0), emphasis: $1, link: link) }.filter { !$0.text.isEmpty }
    }
}

extension [Document.Run] {
    /// The runs of each line.
    var lines: [[Document.Run]] {
        var lines: [[Document.Run]] = []
        var line: [Document.Run] = []
        for run in self {
            for (index, piece) in run.text.pieces(between: "\n").enumerated() {
                if index > 0 {
                    lines.append(line)
                    line = []
                }
                if !piece.isEmpty { line.append(Document.Run(text: piece, emphasis: run.emphasis, link: run.link)) }
            }
        }
        return (lines + [line]).filter { !$0.isEmpty }
    }

    /// Divides the runs wherever a key changes.
    fileprivate func stretches<Key: Equatable>(sharing key: (Document.Run) -> Key) -> [(key: Key, runs: Self)] {
        var stretches: [(key: Key, runs: Self)] = []
        for run in self {
            if let last = stretches.indices.last, stretches[last].key == key(run) {
                stretches[last].runs.append(run)
            } else {
                stretches.append((key(run), [run]))
            }
        }
        return stretches
    }
}

extension String {
    fileprivate typealias Scalars = Substring.UnicodeScalarView

    fileprivate var partedAtOuterSpaces: (leading: Scalars, words: Scalars, trailing: Scalars) {
        let rest = unicodeScalars.drop(while: \.properties.isWhitespace)
        let end = rest.lastIndex { !$0.properties.isWhitespace }.map(rest.index(after:)) ?? rest.startIndex
        return (unicodeScalars[..<rest.startIndex], rest[..<end], rest[end...])
    }
}
