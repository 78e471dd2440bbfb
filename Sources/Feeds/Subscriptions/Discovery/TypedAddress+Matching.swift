extension TypedAddress {
    /// The feeds that this could mean. Only the closest kind of match counts, so more than one is a real ambiguity.
    package func matches(among feeds: [ListedFeed]) -> [ListedFeed] {
        let place = Self.place(of: address)
        let tests: [(ListedFeed) -> Bool] = [
            { $0.address == address },
            { $0.address.identity == address.identity },
            { Self.place(of: $0.address) == place },
            { $0.site.map(Self.place) == place },
            { Self.place(of: $0.address).hasPrefix(place + "/") },
        ]
        return tests.map { feeds.filter($0) }.first { !$0.isEmpty } ?? []
    }

    /// The address without the parts that people leave out when they type it.
    private static func place(of address: WebAddress) -> String {
        var place = Substring(address.identity)
        if place.hasPrefix("www.") { place.removeFirst("www.".count) }
        if place.hasSuffix("/") { place.removeLast() }
        return String(place)
    }
}
