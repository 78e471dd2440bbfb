import Feeds

/// Scrolls through a picture that is taller than its area.
@MainActor
final class PictureScroller {
    /// A row is a small part of a picture, and most terminals have to be sent all of it again for each step.
    private static let step: Int = 3

    private var address: WebAddress?
    private var top: Int = 0
    private var rows: Int = 1
    private var height: Int = 1

    private var lastTop: Int { max(0, rows - height) }

    /// How far the bottom of the view is through the picture, when it does not all fit.
    var position: String? {
        lastTop == 0 ? nil : "\((top + height) * 100 / rows)%"
    }

    /// Returns where the whole picture lies, most of it perhaps outside the area. Another picture starts at its top,
    /// and the same one at another size keeps its place.
    func place(_ address: WebAddress, size: Size, in area: Rect) -> Rect {
        let newTop = address == self.address ? top * size.height / rows : 0
        self.address = address
        (rows, height) = (max(1, size.height), max(1, area.height))
        scroll(to: newTop)
        return Rect(x: area.x + (area.width - size.width) / 2, y: area.y - top, width: size.width, height: size.height)
    }

    /// A picture that fits has no actions, and neither has reading on from the end.
    func action(for command: KeyCommand) -> Action? {
        guard lastTop > 0 else { return nil }
        let page = max(1, height - Self.step)
        let offset: Int? =
            switch command {
            case .down: Self.step
            case .up: -Self.step
            case .pageDown: page
            case .readOn where top < lastTop: page
            case .pageUp: -page
            case .halfPageDown: max(1, height / 2)
            case .halfPageUp: -max(1, height / 2)
            case .first: -rows
            case .last: rows
            default: nil
            }
        guard let offset else { return nil }
        return Action(command == .down ? "scroll" : nil) { [self] in scroll(to: top + offset) }
    }

    private func scroll(to row: Int) {
        top = min(max(0, row), lastTop)
    }
}
