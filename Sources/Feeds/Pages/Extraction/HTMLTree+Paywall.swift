import Foundation

extension HTMLTree {
    private static let paywallPhrases: [String] = [
        "to continue reading", "to keep reading", "already a subscriber", "subscribers only", "subscribe to read",
    ]

    /// Whether the page says, to people or to search engines, that some of the article is withheld.
    var hasPaywall: Bool {
        metadata("article:content_tier") == "locked" || nodes.contains(where: signalsPaywall)
    }

    private func signalsPaywall(_ node: HTMLNode) -> Bool {
        guard node.display == .text else {
            return node.display == .block && node.namingWords.contains { $0 == "paywall" || $0 == "regwall" }
        }
        let text = node.text.lowercased()
        guard self[node.parent].name == "script" else { return Self.paywallPhrases.contains { text.contains($0) } }
        return text.filter { !$0.isWhitespace && $0 != "\"" }.contains("isaccessibleforfree:false")
    }
}
