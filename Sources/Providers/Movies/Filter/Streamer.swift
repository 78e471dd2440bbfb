import Search

/// A streaming service in one country, where it may have another number than elsewhere.
package struct Streamer: Hashable, Sendable {
    let id: UInt
    package let name: String

    /// Whether a typed name, such as `prime` or `Disney+`, means a service. A channel that is sold within another
    /// service is a subscription of its own, so it has to be named as one.
    package static func isMeant(_ name: String, by typed: String) -> Bool {
        let (words, wanted) = (words(of: name), words(of: typed))
        guard !wanted.isEmpty, words.last != "channel" || wanted.contains("channel") else { return false }
        return wanted.allSatisfy(words.contains) || wanted.joined() == words.joined()
    }

    private static func words(of name: String) -> [String] {
        FoldedText(name.replacing("+", with: " plus ")).words
    }
}
