import Feeds

/// Keys and what they do, under their groups' headings, in as many columns as fit.
struct KeyTable {
    /// The lines about one meaning, which are never parted.
    private typealias Entry = [Line]

    private static let gap: Int = 3
    private static let columnWidths: ClosedRange<Int> = 34...50

    let bindings: [Binding]

    func lines(within room: Size) -> [Line] {
        // A column for each group is the easiest to read, if that needs no scrolling.
        let apart = Self.table(of: groups(width: Self.columnWidths.upperBound).map { Array($0.joined()) })
        if apart.count <= room.height, apart.allSatisfy({ $0.width <= room.width }) { return apart }

        let count = min(max(1, (room.width + Self.gap) / (Self.columnWidths.lowerBound + Self.gap)), 3)
        let width = min((room.width + Self.gap) / count - Self.gap, Self.columnWidths.upperBound)
        return Self.table(of: Self.flow(groups(width: width), through: count))
    }

    private func groups(width: Int) -> [[Entry]] {
        Binding.Group.allCases.map { entries(of: $0, width: width) }.filter { !$0.isEmpty }
    }

    private static func table(of columns: [[Line]]) -> [Line] {
        let widths = columns.map { $0.map(\.width).max() ?? 0 }
        return (0..<(columns.map(\.count).max() ?? 0)).map { row in
            zip(columns, widths)
                .map { column, width in (column.dropFirst(row).first ?? Line()).padded(to: width) }
                .joined(by: Line().padded(to: Self.gap))
        }
    }

    /// The heading goes with the first entry. Bindings that mean the same share one.
    private func entries(of group: Binding.Group, width: Int) -> [Entry] {
        let members = bindings.filter { $0.group == group }
        let meanings = members.map(\.help).distinct(by: \.self)
        let keys = meanings.map { meaning in Self.label(of: members.filter { $0.help == meaning }.flatMap(\.keySets)) }
        let keysWidth = min((keys.map(\.width).max() ?? 0) + 2, width / 2)

        var entries = zip(keys, meanings).map { keys, meaning in
            let (left, right) = (keys.wrapped(to: keysWidth - 1), Line(meaning).wrapped(to: width - keysWidth))
            return (0..<max(left.count, right.count)).map { row in
                (left.dropFirst(row).first ?? Line()).padded(to: keysWidth) + (right.dropFirst(row).first ?? Line())
            }
        }
        if !entries.isEmpty { entries[0].insert(Line(group.rawValue, style: .strongAccent), at: 0) }
        return entries
    }

    /// The usual keys are strong, and the others that do the same are dim.
    private static func label(of keySets: [[Key]]) -> Line {
        keySets.enumerated().map { Line($1.label, style: $0 == 0 ? .bold : .dim) }.joined(by: Line(" "))
    }

    /// Runs the groups on through columns of about one height.
    private static func flow(_ groups: [[Entry]], through count: Int) -> [[Line]] {
        let total = groups.joined().joined().count + groups.count - 1
        let height = (total + count - 1) / count
        var columns: [[Line]] = []
        var column: [Line] = []
        for group in groups {
            for (index, entry) in group.enumerated() {
                let spaced = index == 0 && !column.isEmpty ? [Line()] + entry : entry
                if column.count + spaced.count > height, !column.isEmpty, columns.count + 1 < count {
                    columns.append(column)
                    column = entry
                } else {
                    column += spaced
                }
            }
        }
        return columns + [column]
    }
}
