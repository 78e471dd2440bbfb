extension StringProtocol {
    /// Without the spaces at either end, nor the invisible marks that copying and joining files leave there.
    var trimmed: String {
        func isVisible(_ character: Character) -> Bool {
            !character.isWhitespace && character != "\u{FEFF}" && character != "\u{200B}"
        }
        guard let first = firstIndex(where: isVisible), let last = lastIndex(where: isVisible) else { return "" }
        return String(self[first...last])
    }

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

extension Int {
    /// "1 feed", "2 feeds"
    func counting(_ noun: String) -> String {
        "\(self) \(noun)\(self == 1 ? "" : "s")"
    }
}
