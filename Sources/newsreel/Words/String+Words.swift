import Feeds

extension StringProtocol {
    /// The name without its case and separators, which is the same for `top-rated`, `Top Rated` and `TOP_RATED`.
    var bareName: String {
        lowercased().filter { !$0.isWhitespace && !"-_.".contains($0) }
    }
}

extension [String] {
    /// The words as a list of choices, as in "news, sources or movies".
    var alternatives: String {
        guard let last, count > 1 else { return joined() }
        return "\(dropLast().joined(separator: ", ")) or \(last)"
    }
}

extension Substring {
    var trimmed: String { String(self).trimmed }
}

extension String {
    /// The string with spaces after it up to a width, and at least two.
    func padded(to width: Int) -> String {
        self + String(repeating: " ", count: Swift.max(2, width - count))
    }
}
