import Feeds
import FoundationEssentials

/// What a feed said of an item, as digests by which to know it again.
struct Fingerprint: Hashable, Sendable {
    var guid: Int64?
    var link: Int64?
    var title: Int64
    /// The digest of the title, the summary and the body.
    var text: Int64
    /// The digest of the other fields, as they were spelled. A change here updates an article and says nothing of its
    /// identity.
    var details: Int64
    var date: Date?

    /// Whether another reader said this in the feed's place. It then has no details, as those would never agree.
    var isImported: Bool { details == 0 }
    /// Whether that reader was a sync server, which does not pass the feed's ids on.
    var isRelayed: Bool { isImported && guid == nil }
}

extension Fingerprint {
    struct Fields: OptionSet {
        static let guid: Fields = Fields(rawValue: 1 << 0)
        static let link: Fields = Fields(rawValue: 1 << 1)
        static let title: Fields = Fields(rawValue: 1 << 2)
        static let text: Fields = Fields(rawValue: 1 << 3)
        static let date: Fields = Fields(rawValue: 1 << 4)

        let rawValue: UInt8
    }

    init(_ article: Article, guid: String?) {
        self.guid = guid.map { digest(of: WebAddress($0)?.identityWithFragment ?? $0) }
        link = article.link.map { digest(of: $0.identityWithFragment) }
        title = digest(of: article.title)
        text = digest(of: article.title, article.summary, article.body)
        let extras = article.enclosures.map(\.link) + [article.comments?.text].compactMap(\.self)
        details = digest(of: article.link?.text, article.author, article.picture?.text, extras.joined(separator: " "))
        // Whole seconds come back from the database exactly.
        date = article.date.map { Date(timeIntervalSince1970: $0.timeIntervalSince1970.rounded(.down)) }
    }

    /// A key that two items share if they agree in these fields.
    func keeping(_ fields: Fields) -> Fingerprint {
        Fingerprint(
            guid: fields.contains(.guid) ? guid : nil, link: fields.contains(.link) ? link : nil,
            title: fields.contains(.title) ? title : 0, text: fields.contains(.text) ? text : 0, details: 0,
            date: fields.contains(.date) ? date : nil)
    }

    /// A key of the id and these fields, or nil if the item has no id.
    func withID(keeping fields: Fields) -> Fingerprint? {
        guid == nil ? nil : keeping(fields.union(.guid))
    }
}

extension WebAddress {
    /// An identity that tells apart the sections of one page, such as a change log's, and is the same over http and
    /// https.
    var identityWithFragment: String {
        identity + String(decoding: text.utf8.drop { $0 != UInt8(ascii: "#") }, as: UTF8.self)
    }
}
