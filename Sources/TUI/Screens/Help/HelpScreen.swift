import Feeds
import ViewModels

/// The keys that work on the screen beneath, and the notices that the services ask for.
@MainActor
final class HelpScreen: Screen {
    private static let keysWidth: Int = 16
    private static let columnWidth: Int = 42

    private let bindings: [Binding]
    private let context: ScreenContext
    private let pager: Pager = Pager()

    init(bindings: [Binding], context: ScreenContext) {
        self.bindings = bindings
        self.context = context
    }

    func draw(in area: Rect, on frame: inout Frame) {
        let room = area.width - Box.margin.width
        let moving = lines(for: .move)
        let others = [lines(for: .item), lines(for: .application)].filter { !$0.isEmpty }.joined(separator: [Line()])

        var prose = Prose(width: min(room, 2 * Self.columnWidth))
        if prose.width >= 72 {
            prose.add(rows: sideBySide(moving, Array(others), leftWidth: min(Self.columnWidth, prose.width - 38)))
        } else {
            prose.add(rows: moving + [Line()] + others)
        }
        let services = [context.services.newsProvider.service, context.services.movieProvider.service]
        prose.addParagraph(services.compactMap(\.notice).joined(separator: " "), style: .dim)

        let box = Box(title: Line("Keys", style: .bold))
        pager.draw(prose, in: box.draw(around: prose.size, in: area, on: &frame), on: &frame)
    }

    func action(for command: Command) -> Action? {
        command == .help ? Action { [context] in context.navigator.goBack() } : pager.action(for: command)
    }

    private func lines(for group: Binding.Group) -> [Line] {
        let lines = bindings.filter { $0.group == group }.map { binding in
            let keys = binding.keySets.map(\.label).joined(separator: "  ")
            let width = group == .move ? Self.keysWidth + 1 : 7
            return Line(keys, style: .bold).padded(to: width) + Line(binding.help)
        }
        return lines.isEmpty ? [] : [Line(group.rawValue, style: .strongAccent)] + lines
    }

    private func sideBySide(_ left: [Line], _ right: [Line], leftWidth: Int) -> [Line] {
        (0..<max(left.count, right.count)).map { index in
            (left.dropFirst(index).first ?? Line()).padded(to: leftWidth) + (right.dropFirst(index).first ?? Line())
        }
    }
}
