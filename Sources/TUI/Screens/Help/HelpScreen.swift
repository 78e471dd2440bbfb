import Feeds

/// The keys that work on the screen beneath, and the notices that its services ask for.
@MainActor
final class HelpScreen: Screen {
    private let table: KeyTable
    private let notices: String
    private let router: Router
    private let pager: Pager = Pager()

    init(bindings: [Binding], credits: [Service], router: Router) {
        self.router = router
        table = KeyTable(bindings: bindings)
        notices = credits.compactMap(\.notice).joined(separator: " ")
    }

    func draw(in area: Rect, on frame: inout Frame) {
        let room = Size(width: area.width - Box.margin.width, height: area.height - Box.margin.height)
        let lines = table.lines(within: room)
        var prose = Prose(width: min(room.width, lines.map(\.width).max() ?? 0))
        prose.add(rows: lines)
        prose.addParagraph(notices, style: .dim)

        let box = Box(title: Line("Keys for this screen", style: .bold))
        let inside = box.draw(around: prose.size, in: area, on: &frame)
        let border = Rect(x: inside.maxX + Box.margin.width / 2 - 1, y: inside.y, width: 1, height: inside.height)
        pager.draw(prose, in: inside, scrollbar: border, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        command == .help ? router.action(to: .closeDialog) : pager.action(for: command)
    }
}
