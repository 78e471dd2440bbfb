extension ArticleFilter.Order {
    /// The first of some positions in this order, each once.
    func first(_ limit: Int, of positions: [Int64]) -> [Int64] {
        Array(Set(positions).sorted(by: self == .newestFirst ? (>) : (<)).prefix(limit))
    }

    /// The part of a range that this order passes on its way to a position in it.
    func part(of range: ClosedRange<Int64>, upTo end: Int64) -> ClosedRange<Int64> {
        self == .newestFirst ? end...range.upperBound : range.lowerBound...end
    }

    /// The first positions that any of some parts has in a range. Once there are enough, the parts that are left need
    /// look no further than the last.
    func first<Part>(
        _ limit: Int, in range: ClosedRange<Int64>, from parts: [Part],
        read: (Part, ClosedRange<Int64>) throws -> [Int64]
    ) rethrows -> [Int64] {
        var (found, range): ([Int64], ClosedRange<Int64>) = ([], range)
        for part in parts {
            found = first(limit, of: try found + read(part, range))
            guard found.count == limit, let end = found.last else { continue }
            range = self.part(of: range, upTo: end)
        }
        return found
    }
}
