/// An address as a person types or pastes it: perhaps in brackets, with no scheme, or with `feed:`.
package struct TypedAddress: Sendable {
    private static let wrappers: [(Character, Character)] = [("<", ">"), ("\"", "\""), ("'", "'"), ("“", "”")]

    package let address: WebAddress
    /// The same address over plain http, where that may be what was meant.
    let fallback: WebAddress?

    package init?(_ typed: String) {
        let text = Self.unwrapped(typed)
        let isFeedLink = ["feed://", "feed:http"].contains(where: text.lowercased().hasPrefix)
        let rest = isFeedLink ? String(text.dropFirst("feed:".count)) : text
        if let stated = WebAddress(rest) {
            guard !stated.hasMisreadLogin else { return nil }
            (address, fallback) = (stated, nil)
            return
        }

        let bare = rest.hasPrefix("//") ? String(rest.dropFirst(2)) : rest
        guard Self.beginsWithServer(bare), let secure = WebAddress("https://" + bare) else { return nil }
        guard !secure.hasMisreadLogin else { return nil }
        address = secure
        fallback = isFeedLink || secure.origin.isLocal ? WebAddress("http://" + bare) : nil
    }

    /// The text without the spaces, brackets or quotation marks around it.
    static func unwrapped(_ typed: String) -> String {
        let text = typed.trimmed
        let isWrapped = wrappers.contains { text.first == $0 && text.last == $1 }
        return isWrapped ? String(text.dropFirst().dropLast()).trimmed : text
    }

    /// A file's path, a mail address and another scheme's address would all pass for something after `https://`.
    private static func beginsWithServer(_ text: String) -> Bool {
        let server = text.cut(at: "/").before
        guard let first = server.first, first.isLetter || first.isNumber || first == "[" else { return false }
        return !server.contains("@") && !server.hasSuffix(":")
    }

    /// The feeds that this could mean. Only the closest kind of match counts, so more than one is a real ambiguity.
    package func matches(among feeds: [ListedFeed]) -> [ListedFeed] {
        let place = address.place
        let tests: [(ListedFeed) -> Bool] = [
            { $0.address == address },
            { $0.address.place == place && $0.address.login?.user == address.login?.user },
            { $0.address.place == place },
            { $0.site?.place == place },
            { $0.address.place.hasPrefix(place + "/") },
        ]
        return tests.map { feeds.filter($0) }.first { !$0.isEmpty } ?? []
    }
}
