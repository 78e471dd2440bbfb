/// Words that must all occur in a text, in any order and any case.
struct SampleSearch {
    private let words: [Substring]

    init(_ query: String) {
        words = query.lowercased().split { !$0.isLetter && !$0.isNumber }
    }

    /// A query without words matches nothing.
    func matches(_ text: String) -> Bool {
        let text = text.lowercased()
        return !words.isEmpty && words.allSatisfy { text.contains($0) }
    }
}
