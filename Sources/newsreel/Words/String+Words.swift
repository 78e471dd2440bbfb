import Feeds

extension StringProtocol {
    /// The same for `top-rated`, `Top Rated` and `TOP_RATED`.
    var bareName: String {
        lowercased().filter { !$0.isWhitespace && !"-_.".contains($0) }
    }
}

extension [String] {
    /// "news, sources or movies"
    var alternatives: String {
        guard let last, count > 1 else { return joined() }
        return "\(dropLast().joined(separator: ", ")) or \(last)"
    }
}

extension Substring {
    var trimmed: String { String(self).trimmed }
}

extension String {
    /// With spaces after it up to a width, and at least two.
    func padded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(2, width - count))
    }
}
