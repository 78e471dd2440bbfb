import FoundationEssentials

/// Reads JSON Feed 1.0 and 1.1. A member of the wrong type counts as missing.
struct JSONFeed {
    private let feed: JSONMembers
    private let isCutShort: Bool

    init(_ bytes: [UInt8]) throws(FeedError) {
        let json: MendedDocument
        do {
            json = try JSONMender.mend(bytes)
        } catch {
            throw FeedError(error)
        }
        isCutShort = json.wasCutShort
        do {
            feed = try JSONDecoder().decode(JSONMembers.self, from: Data(json.bytes))
        } catch {
            throw FeedError(message: "It is damaged JSON, not a feed.")
        }
        // Some publishers give the version's number in place of its address, and some give neither.
        let version = feed["version"] ?? "1"
        let isNumbered = version.cut(at: ".").before == "1" && feed["title"] != nil && feed.has("items")
        let isFeed = version.contains("jsonfeed.org") || isNumbered
        guard isFeed else { throw FeedError(message: "It is JSON, but not a JSON Feed.") }
    }

    func parsed(address: WebAddress?) -> ParsedFeed {
        let base = LinkBase(feedAt: address, ownLinks: [feed["feed_url"], feed["home_page_url"]])
        let author = Self.authors(of: feed)?.shortened(to: ParsedFeed.longestName)
        return ParsedFeed(
            title: feed["title"]?.plainLine?.shortened(to: ParsedFeed.longestName),
            link: feed["home_page_url"].flatMap(base.resolve),
            summary: feed["description"].flatMap { FeedText.plain($0).summary },
            items: feed.objects("items").map { Self.item($0, base: base, feedAuthor: author) }.filter { !$0.isBlank },
            isCutShort: isCutShort
        )
    }

    private static func item(_ item: JSONMembers, base: LinkBase, feedAuthor: String?) -> ParsedItem {
        let stated = item["url"] ?? item["external_url"]
        let link = stated.flatMap(base.resolve)
        let teaser = item["summary"].map(FeedText.plain)
        let content = item["content_html"].map(FeedText.body(labelledHTML:)) ?? item["content_text"].map(FeedText.plain)
        let body = content ?? teaser
        let html = body?.html
        let bodyBase = base.forBody(ofItemAt: link)
        let picture = (item["image"] ?? item["banner_image"]).flatMap(base.resolve)
        var attachments = Attachments()
        for attachment in item.objects("attachments") {
            guard let target = attachment["url"].flatMap(base.target) else { continue }
            attachments.add(
                Enclosure(
                    link: target.text, type: attachment["mime_type"], byteCount: attachment.number("size_in_bytes"),
                    seconds: attachment.number("duration_in_seconds"), caption: attachment["title"]))
        }
        let isPost = item["title"] == nil && (body != nil || !attachments.enclosures.isEmpty)
        return ParsedItem(
            guid: item["id"],
            title: item["title"]?.plainLine,
            statedLink: link?.text ?? stated?.plainLine,
            link: link,
            date: item["date_published"].flatMap(Date.init(feedDate:))
                ?? item["date_modified"].flatMap(Date.init(feedDate:)),
            author: authors(of: item) ?? feedAuthor,
            summary: (teaser ?? body)?.summary,
            body: html,
            bodySource: isPost || content != nil ? .content : teaser.map { _ in .summary },
            base: bodyBase.address,
            picture: picture ?? attachments.picture ?? html.flatMap(bodyBase.firstPicture),
            enclosure: attachments.firstFile,
            enclosures: attachments.enclosures
        )
    }

    private static func authors(of object: JSONMembers) -> String? {
        let names = object.objects(object.has("authors") ? "authors" : "author").compactMap { $0["name"] }
        return names.joined(separator: ", ").plainLine ?? object["author"]?.plainLine
    }
}

/// An object whose members are decoded as they are asked for. Any other value has none.
private struct JSONMembers: Decodable {
    private struct Key: CodingKey {
        let stringValue: String
        var intValue: Int? { nil }

        init(stringValue: String) { self.stringValue = stringValue }
        init?(intValue: Int) { nil }
    }

    private let members: KeyedDecodingContainer<Key>?

    init(from decoder: any Decoder) {
        members = try? decoder.container(keyedBy: Key.self)
    }

    /// A string that is not blank, or a whole number, as ids often are.
    subscript(name: String) -> String? {
        (value(name) as String?)?.trimmed.nonEmpty ?? (value(name) as Int64?)?.description
    }

    /// A number, rounded, even if it is given as a string.
    func number(_ name: String) -> Int? {
        let number = (value(name) as Double?) ?? (value(name) as String?).flatMap { Double($0) }
        return number.flatMap { Int(exactly: $0.rounded()) }
    }

    func has(_ name: String) -> Bool {
        members?.contains(Key(stringValue: name)) ?? false
    }

    /// A lone object counts as a list of one.
    func objects(_ name: String) -> [JSONMembers] {
        (value(name) as [JSONMembers]?) ?? (value(name) as JSONMembers?).map { [$0] } ?? []
    }

    private func value<Value: Decodable>(_ name: String) -> Value? {
        try? members?.decodeIfPresent(Value.self, forKey: Key(stringValue: name))
    }
}
