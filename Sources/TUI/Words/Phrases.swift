extension Int {
    /// "12,345".
    var grouped: String {
        let digits = Array(String(magnitude))
        let marked = digits.enumerated().map { index, digit in
            index > 0 && (digits.count - index).isMultiple(of: 3) ? ",\(digit)" : "\(digit)"
        }
        return (self < 0 ? "-" : "") + marked.joined()
    }

    /// "1 story" or "12 stories".
    func counting(_ singular: String, _ plural: String? = nil) -> String {
        "\(grouped) \(self == 1 ? singular : plural ?? singular + "s")"
    }
}

extension [String?] {
    /// The parts that there are, between dots.
    var dotted: String {
        compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ")
    }
}
