/// The terminal's 256 colours, by the names that people give them.
enum ColourNames {
    private static let hues: [String] = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"]
    /// The strengths of red, green and blue in xterm's cube, which starts at colour 16.
    private static let levels: [Int] = [0, 95, 135, 175, 215, 255]

    static let names: [String] = hues + hues.map { "bright-\($0)" }

    /// Reads a name, a number, or `#rrggbb`, for which it gives the nearest colour.
    static func index(of word: String) -> UInt8? {
        if let named = names.firstIndex(where: { $0.bareName == word.bareName }) { return UInt8(named) }
        guard isHexadecimal(word), let value = Int(word.dropFirst(), radix: 16) else { return UInt8(word) }
        let steps = [16, 8, 0].map { shift in
            let strength = (value >> shift) & 0xFF
            return levels.indices.min { abs(levels[$0] - strength) < abs(levels[$1] - strength) } ?? 0
        }
        return UInt8(exactly: 16 + steps.reduce(0) { $0 * levels.count + $1 })
    }

    static func isHexadecimal(_ word: some StringProtocol) -> Bool {
        word.count == 7 && word.hasPrefix("#") && word.dropFirst().allSatisfy(\.isHexDigit)
    }
}
