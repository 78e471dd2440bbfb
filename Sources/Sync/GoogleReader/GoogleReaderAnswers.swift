import Feeds
import FoundationEssentials
import Library

enum GoogleReaderState: String {
    case readingList = "reading-list"
    case read
    case starred

    /// Servers write the user as a dash or as a number, and understand only the dash.
    var stream: String { "user/-" + ending }
    var ending: String { "/state/com.google/\(rawValue)" }
}

/// A row that cannot be read fails the whole list, because a feed that is left out would count as removed.
struct GoogleReaderSubscriptions: Decodable {
    struct Subscription: Decodable {
        struct Category: Decodable {
            let id: String
            @Lenient var label: String?
        }

        let id: String
        @Lenient var title: String?
        @Lenient var url: String?
        @Lenient var htmlUrl: String?
        let categories: [Category]?

        func feed(defaultFolder: String) -> ServerFeed {
            let label = categories?.first.map {
                $0.label ?? $0.id.pieces(between: "/").dropFirst(3).joined(separator: "/")
            }
            return ServerFeed(
                id: id, address: url ?? id.cut(at: "/").after, title: title?.withNarrowPunctuation, site: htmlUrl,
                folder: label == defaultFolder ? [] : FolderPath.parse(label ?? ""))
        }
    }

    let subscriptions: [Subscription]
}

/// A failure comes with status 200, and no id.
struct GoogleReaderAddition: Decodable {
    @Lenient var streamId: String?
    @Lenient var error: String?
}

struct GoogleReaderIDs: Decodable {
    struct Reference: Decodable {
        let id: String
    }

    /// Some servers leave an empty list out.
    let itemRefs: [Reference]?
    let continuation: NumberOrText?

    var page: IDPage {
        IDPage(ids: itemRefs?.map { GoogleReaderID.stored($0.id) } ?? [], continuation: continuation?.text.nonEmpty)
    }
}

struct GoogleReaderItems: Decodable {
    let items: [Lenient<GoogleReaderItem>]
}

struct GoogleReaderItem: Decodable {
    struct Link: Decodable {
        @Lenient var href: String?
        @Lenient var url: String?
        @Lenient var type: String?
        @Lenient var length: NumberOrText?
    }

    struct Text: Decodable {
        let content: String
    }

    struct Origin: Decodable {
        @Lenient var streamId: String?
        @Lenient var title: String?
    }

    let id: String
    /// These hold the marks, so an item without them says nothing.
    let categories: [String]
    @Lenient var title: String?
    @Lenient var author: String?
    @Lenient var published: Int64?
    @Lenient var canonical: [Link]?
    @Lenient var alternate: [Link]?
    @Lenient var enclosure: [Link]?
    @Lenient var content: Text?
    @Lenient var summary: Text?
    @Lenient var origin: Origin?

    func has(_ state: GoogleReaderState) -> Bool {
        categories.contains { $0.hasPrefix("user/") && $0.hasSuffix(state.ending) }
    }

    var item: ServerItem {
        let enclosures = enclosure?.compactMap { file in
            (file.href ?? file.url).map { Enclosure(link: $0, type: file.type, byteCount: file.length?.number) }
        }
        let relayed = RelayedItem(
            title: title?.withNarrowBrackets, link: canonical?.first?.href?.nonEmpty ?? alternate?.first?.href,
            author: author?.withNarrowBrackets, date: published.flatMap(Date.init(serverSeconds:)),
            content: content?.content ?? summary?.content, enclosures: enclosures ?? [])
        return ServerItem(
            id: GoogleReaderID.stored(id), feedID: origin?.streamId, feedTitle: origin?.title?.withNarrowPunctuation,
            isRead: has(.read), isStarred: has(.starred), content: relayed)
    }
}

extension String {
    /// The distance from a full-width form to its ASCII character.
    private static let fullWidthOffset: UInt32 = 0xFEE0

    /// FreshRSS writes these three in their full-width forms in any title.
    fileprivate var withNarrowBrackets: String { narrowing("＆＜＞") }

    /// It does the same to more in a feed's title, where Chinese and Japanese have them in their own right.
    fileprivate var withNarrowPunctuation: String {
        let isEastAsian = unicodeScalars.contains { (0x2E80..<0xFF00).contains($0.value) }
        return isEastAsian ? withNarrowBrackets : withNarrowBrackets.narrowing("？＼／，；")
    }

    private func narrowing(_ wide: String) -> String {
        let scalars = unicodeScalars.map { scalar in
            guard scalar.value > Self.fullWidthOffset, wide.unicodeScalars.contains(scalar) else { return scalar }
            return Unicode.Scalar(scalar.value - Self.fullWidthOffset) ?? scalar
        }
        return String(UnicodeScalarView(scalars))
    }
}
