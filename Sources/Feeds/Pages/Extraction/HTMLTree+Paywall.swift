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
        // A script can run to megabytes, which is too much to search by character.
        let text = node.text.utf8.map(\.lowercased)
        guard self[node.parent].name == "script" else {
            return Self.paywallPhrases.contains(where: text.contains(bytesOf:))
        }
        return text.filter { !$0.isSpace && $0 != "\"" }.contains(bytesOf: "isaccessibleforfree:false")
    }
}
