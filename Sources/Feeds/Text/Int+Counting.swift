extension Int {
    /// The number with commas between its thousands, as in "12,345".
    package var grouped: String {
        let digits = Array(String(magnitude))
        let marked = digits.enumerated().map { index, digit in
            index > 0 && (digits.count - index).isMultiple(of: 3) ? ",\(digit)" : "\(digit)"
        }
        return (self < 0 ? "-" : "") + marked.joined()
    }

    /// The number with its noun, as in "1 movie" or "12 movies".
    package func counting(_ singular: String, _ plural: String? = nil) -> String {
        "\(grouped) \(self == 1 ? singular : plural ?? singular + "s")"
    }
}
