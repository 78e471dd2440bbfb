/// Which part of a long list to read.
package enum WindowAnchor: Hashable, Sendable {
    case start
    case end
    /// Half of the rows are on each side of a position, which no row need have. A short side gives its share to the
    /// other.
    case around(Int64)

    /// The same place in the list when it is turned upside down.
    var mirrored: WindowAnchor {
        switch self {
        case .start: .end
        case .end: .start
        case .around: self
        }
    }
}

/// Some neighbouring rows of a long list.
package struct RowWindow<Row: Sendable>: Sendable {
    package var rows: [Row]
    /// Whether the list has rows above these.
    package var hasEarlier: Bool
    /// Whether the list has rows below these.
    package var hasLater: Bool

    package init(rows: [Row], hasEarlier: Bool = false, hasLater: Bool = false) {
        self.rows = rows
        self.hasEarlier = hasEarlier
        self.hasLater = hasLater
    }

    /// The same rows in the list when it is turned upside down.
    var mirrored: RowWindow { RowWindow(rows: rows.reversed(), hasEarlier: hasLater, hasLater: hasEarlier) }
}

extension RowWindow: Equatable where Row: Equatable {}
