import Feeds

/// The quote bars, bullets and numbers at the left of a block.
struct Margin {
    private static let bullets: [String] = ["•", "–", "·"]

    /// The margin beside the block's first row.
    private(set) var first: Line = Line()
    private(set) var rest: Line = Line()
    private(set) var width: Int = 0

    /// The margin takes at most half of `available`, leaving out the outermost containers if need be.
    init(_ containers: some Sequence<Document.Container>, within available: Int) {
        var bulletDepth = 0
        var signs: [(first: Line, rest: Line)] = []
        for container in containers {
            switch container {
            case .quote:
                signs.append((Line("│ ", style: .dim), Line("│ ", style: .dim)))
            case .item(let marker, let isFirstBlock):
                let label = Self.label(for: marker, bulletDepth: bulletDepth)
                let blank = Line().padded(to: label.columns)
                signs.append((isFirstBlock ? Line(label, style: .accent) : blank, blank))
                if marker == .bullet { bulletDepth += 1 }
            }
        }
        for sign in signs.reversed() {
            guard width + sign.rest.width <= available / 2 else { break }
            first = sign.first + first
            rest = sign.rest + rest
            width += sign.rest.width
        }
    }

    /// The blank row between two blocks, through which the bar of a quote that holds both runs on.
    static func gap(between above: Document.Block, and below: Document.Block, within available: Int) -> Line {
        let shared = zip(above.containers, below.containers).prefix { above, below in
            if case .item(_, let isFirstBlock) = below { !isFirstBlock } else { above == .quote }
        }
        let containers = shared.map(\.1)
        guard let lastQuote = containers.lastIndex(of: .quote) else { return Line() }
        return Margin(containers[...lastQuote], within: available).rest
    }

    private static func label(for marker: Document.Marker, bulletDepth: Int) -> String {
        switch marker {
        case .bullet: bullets[bulletDepth % bullets.count] + " "
        case .indent: "  "
        case .number(let number, let last):
            String(repeating: " ", count: max(0, String(last).count - String(number).count)) + "\(number). "
        }
    }
}
