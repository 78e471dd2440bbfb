import ViewModels

/// What a text field shows of a query: how each part is read, and after it what could come next or what is wrong.
@MainActor
struct QueryGuide {
    let viewModel: QueryFieldViewModel

    /// The characters from `start` on, in the styles of their parts.
    func line(of characters: [Character], from start: Int) -> Line {
        var (line, rest): (Line, ArraySlice<Character>) = (Line(), characters[start...])
        for part in viewModel.parts {
            let range = part.range.clamped(to: rest.indices)
            line += Line(String(rest[..<range.lowerBound])) + Line(String(rest[range]), style: style(of: part.role))
            rest = rest[range.upperBound...]
        }
        return line + Line(String(rest))
    }

    /// Draws as many suggestions as fit, or else the warning.
    func drawAdvice(suggesting: Bool, in row: Rect, on frame: inout Frame) {
        guard suggesting, let first = viewModel.suggestions.first else {
            return frame.draw(Line(viewModel.warning ?? "", style: .italic), in: row)
        }
        var line = Line("\(Key.tab.label) ", style: .dim) + Line(first.label, style: .bold)
        for suggestion in viewModel.suggestions.dropFirst() {
            let next = Line(" · \(suggestion.label)", style: .dim)
            guard line.width + next.width <= row.width else { break }
            line += next
        }
        frame.draw(line, in: row)
    }

    /// Each role has an emphasis of its own, so that none is told by colour alone.
    private func style(of role: QueryPart.Role) -> Style {
        switch role {
        case .sign: .bold
        case .field: .strongAccent
        case .value: Style(attributes: .underline)
        case .mistake: Style.failure.adding(.italic)
        }
    }
}
