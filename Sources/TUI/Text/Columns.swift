extension String {
    /// How many terminal columns the text takes when drawn on one row.
    var columns: Int {
        if utf8.allSatisfy({ (0x20..<0x7F).contains($0) }) { return utf8.count }
        return Glyphs(self).reduce(0) { $0 + $1.width }
    }
}

extension Character {
    var columns: Int { String(self).columns }
}

extension Sequence<Cell> {
    var columns: Int { reduce(0) { $0 + $1.glyph.width } }
}
