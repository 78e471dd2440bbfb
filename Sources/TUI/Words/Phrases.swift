extension [String?] {
    /// The parts that there are, between dots.
    var dotted: String {
        compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ")
    }
}
