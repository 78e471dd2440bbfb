/// Writers, publications and tags on Medium. A post stands for its writer or publication.
enum Medium {
    /// These begin a feed's own address, or that of a page which does not say whose it is.
    private static let otherPaths: Set<String> = ["feed", "m", "me", "p"]

    static func lead(from address: WebAddress) -> FeedLead? {
        let segments = address.segments
        guard !otherPaths.contains(segments.first ?? "") else { return nil }
        guard address.host.droppingWWW == "medium.com" else { return address.resolving("/feed").map(FeedLead.feed) }
        guard !segments.isEmpty else { return nil }

        let subject = segments.prefix(segments.first == "tag" ? 2 : 1)
        let path = subject.map { "/" + $0.percentEncoded { $0.isUnreserved || $0 == "@" } }
        return .feed(WebAddress(host: "medium.com", path: "/feed").appendingEncodedPath(path.joined()))
    }
}
