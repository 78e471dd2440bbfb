extension [String?] {
    /// The parts that are not nil or empty, joined by dots.
    var dotted: String {
        compactMap { $0 }.filter { !$0.isEmpty }.joined(separator: " · ")
    }
}

extension [Line] {
    /// The parts that are not empty, joined by dots.
    var dotted: Line {
        filter { !$0.spans.isEmpty }.joined(by: Line(" · ", style: .dim))
    }
}
