import Feeds

/// The keys that work on the screen beneath, and the notices that its services ask for.
@MainActor
final class HelpScreen: Screen {
    private static let columnGap: Int = 3

    private let groups: [[Line]]
    private let notices: String
    private let router: Router
    private let pager: Pager = Pager()

    init(bindings: [Binding], credits: [Service], router: Router) {
        self.router = router
        groups = Binding.Group.allCases.map { group in Self.lines(of: bindings.filter { $0.group == group }) }
            .filter { !$0.isEmpty }
        notices = credits.compactMap(\.notice).joined(separator: " ")
    }

    func draw(in area: Rect, on frame: inout Frame) {
        let room = area.width - Box.margin.width
        let tables = (1...max(1, groups.count)).map(table(columns:))
        let table = tables.last { Self.width(of: $0) <= room } ?? tables[0]

        var prose = Prose(width: min(room, Self.width(of: table)))
        prose.add(rows: table)
        prose.addParagraph(notices, style: .dim)
        let box = Box(title: Line("Keys", style: .bold))
        pager.draw(prose, in: box.draw(around: prose.size, in: area, on: &frame), on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        command == .help ? router.action(to: .closeDialog) : pager.action(for: command)
    }

    /// Each group gets a column if there are that many columns. Otherwise the groups run on through columns of one
    /// height.
    private func table(columns count: Int) -> [Line] {
        let lines = Array(groups.joined(separator: [Line()]))
        let height = max(1, (lines.count + count - 1) / count)
        let flowed = stride(from: 0, to: lines.count, by: height).map { Array(lines[$0...].prefix(height)) }
        let columns = count == groups.count ? groups : flowed
        let widths = columns.map(Self.width)
        return (0..<(columns.map(\.count).max() ?? 0)).map { row in
            zip(columns, widths)
                .map { column, width in (column.dropFirst(row).first ?? Line()).padded(to: width) }
                .joined(by: Line().padded(to: Self.columnGap))
        }
    }

    private static func lines(of bindings: [Binding]) -> [Line] {
        guard let group = bindings.first?.group else { return [] }
        let keys = bindings.map { Line($0.keySets.map(\.label).joined(separator: " "), style: .bold) }
        let keysWidth = width(of: keys) + 2
        return [Line(group.rawValue, style: .strongAccent)]
            + zip(keys, bindings).map { $0.padded(to: keysWidth) + Line($1.help) }
    }

    private static func width(of lines: [Line]) -> Int {
        lines.map(\.width).max() ?? 0
    }
}
