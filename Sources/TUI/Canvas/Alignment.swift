/// Where a line sits in a row that is wider than it.
enum Alignment {
    case leading, center, trailing

    func offset(spareColumns: Int) -> Int {
        switch self {
        case .leading: 0
        case .center: spareColumns / 2
        case .trailing: spareColumns
        }
    }
}
