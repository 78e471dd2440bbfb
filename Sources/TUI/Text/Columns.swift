extension String {
    /// How many terminal columns the text takes when drawn on one row.
    var columns: Int {
        isPrintableASCII ? utf8.count : Glyphs(self).reduce(0) { $0 + $1.width }
    }

    /// Whether each byte is drawn as it is, in one column.
    var isPrintableASCII: Bool {
        utf8.allSatisfy { (0x20..<0x7F).contains($0) }
    }
}

extension Character {
    var columns: Int { String(self).columns }
}

extension Sequence<Cell> {
    var columns: Int { reduce(0) { $0 + $1.glyph.width } }
}
