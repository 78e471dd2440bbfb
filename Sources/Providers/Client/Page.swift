/// One part of a longer list.
package struct Page<Row: Sendable>: Sendable {
    package var rows: [Row]
    /// Whether the service has another page and will hand it out.
    package var hasMore: Bool

    package init(rows: [Row], hasMore: Bool = false) {
        self.rows = rows
        self.hasMore = hasMore
    }
}

extension Page: Equatable where Row: Equatable {}
extension Page: Codable where Row: Codable {}
