/// The bottom row: the keys most worth knowing here, as many as fit. The way out and the way to help always do.
@MainActor
struct HintLine {
    private struct Hint {
        var line: Line
        var isEssential: Bool
    }

    private static let gap: Line = Line("   ")

    /// The keys that work here, each with its word, the most useful first.
    let offers: [(binding: Binding, word: String)]

    func draw(in row: Rect, on frame: inout Frame) {
        var hints = offers.compactMap(hint)
        while width(of: hints) > row.width, let dropped = hints.lastIndex(where: { !$0.isEssential }) {
            hints.remove(at: dropped)
        }
        frame.draw(hints.map(\.line).joined(by: Self.gap), in: row)
    }

    private func hint(for binding: Binding, word: String) -> Hint? {
        guard let keys = binding.keySets.first else { return nil }
        let commands = binding.commands.map(\.command)
        let line = Line(keys.label, style: .bold) + Line(" \(word)", style: .dim)
        return Hint(line: line, isEssential: commands == [.help] || commands == [.back])
    }

    private func width(of hints: [Hint]) -> Int {
        hints.reduce(-Self.gap.width) { $0 + $1.line.width + Self.gap.width }
    }
}

extension [Line] {
    func joined(by separator: Line) -> Line {
        let spans: [[Span]] = map(\.spans)
        return Line([Span](spans.joined(separator: separator.spans)))
    }
}
