/// The bottom row: the keys most worth knowing here, as many as fit. The way out and the way to help always do.
@MainActor
struct HintLine {
    typealias Offer = (binding: Binding, word: String)

    private static let gap: Line = Line("   ")

    /// The most useful come first.
    let bindings: [Binding]
    /// The keys of a binding that work here, with their word. Asking is slow, so it stops once the row is full.
    let offer: @MainActor (Binding) -> Offer?

    func draw(in row: Rect, on frame: inout Frame) {
        var lines = bindings.map { $0.isEssential ? line(for: $0) : nil }
        var room = lines.compactMap(\.self).reduce(row.width + Self.gap.width) { $0 - $1.width - Self.gap.width }
        for index in bindings.indices where !bindings[index].isEssential {
            guard let line = line(for: bindings[index]) else { continue }
            room -= line.width + Self.gap.width
            guard room >= 0 else { break }
            lines[index] = line
        }
        frame.draw(lines.compactMap(\.self).joined(by: Self.gap), in: row)
    }

    private func line(for binding: Binding) -> Line? {
        guard let (binding, word) = offer(binding), let keys = binding.keySets.first else { return nil }
        return Line(keys.label, style: .bold) + Line(" \(word)", style: .dim)
    }
}

extension Binding {
    fileprivate var isEssential: Bool {
        switch commands.first?.command {
        case .help?, .back?: true
        default: false
        }
    }
}

extension [Line] {
    func joined(by separator: Line) -> Line {
        let spans: [[Span]] = map(\.spans)
        return Line([Span](spans.joined(separator: separator.spans)))
    }
}
