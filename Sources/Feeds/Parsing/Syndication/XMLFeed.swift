/// Reads RSS and Atom alike, because real feeds borrow freely from both.
struct XMLFeed {
    let root: XMLElement
    let address: WebAddress?

    func parsed() throws(FeedError) -> ParsedFeed {
        let statedChannel = root.children(named: "channel").first
        let channel = statedChannel ?? root
        let outer = LinkBase(feedAt: address, ownLinks: [channel.link(related: "self")?.text, channel.pageLink?.text])
        let base = statedChannel.map(outer.entering(root).entering) ?? outer.entering(root)

        let author = channel.isAtom ? channel.authors?.shortened(to: ParsedFeed.longestName) : nil
        let items = items(in: root, base: outer.entering(root), feedAuthor: author)
        if root.name.hasSuffix("rdf"), statedChannel == nil, items.isEmpty {
            throw FeedError(message: "It is an RDF document with no channel, not a feed.")
        }
        let minutes = channel.first(of: ["ttl"]) { Int32($0.text.trimmed) }
        return ParsedFeed(
            title: channel.first(of: ["title", "dc:title"], \.headline)?.shortened(to: ParsedFeed.longestName),
            link: channel.pageLink.flatMap { base.entering($0.element).resolve($0.text) },
            summary: channel.first(of: ["description", "subtitle", "tagline", "itunes:summary"]) { $0.prose?.summary },
            items: items,
            isCutShort: root.isCutShort,
            timeToLive: minutes.flatMap { $0 > 0 ? Duration.minutes(Int($0)) : nil }
        )
    }

    /// Items lie inside the channel or beside it, and deeper still when an end tag is missing.
    private func items(in parent: XMLElement, base: LinkBase, feedAuthor: String?) -> [ParsedItem] {
        parent.children.flatMap { child in
            let base = base.entering(child)
            guard child.name == "item" || child.name == "entry" else {
                return items(in: child, base: base, feedAuthor: feedAuthor)
            }
            var item = XMLItem(element: child, base: base).parsed()
            item.author = item.author ?? feedAuthor
            return item.isBlank ? [] : [item]
        }
    }
}
