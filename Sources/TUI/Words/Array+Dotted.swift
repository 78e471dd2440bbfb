extension [String?] {
    /// The parts that are not nil or empty, joined by dots.
    var dotted: String {
        compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ")
    }
}
