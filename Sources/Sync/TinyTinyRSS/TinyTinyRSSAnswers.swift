import Feeds
import FoundationEssentials
import Library

struct TinyTinyRSSStatus: Decodable {
    let status: String
}

struct TinyTinyRSSFeed: Decodable {
    enum CodingKeys: String, CodingKey {
        case id, title
        case address = "feed_url"
        case category = "cat_id"
    }

    /// The title of a feed that the server has not fetched yet.
    private static let noTitle: String = "[Unknown]"

    let id: NumberOrText
    @Lenient var title: String?
    @Lenient var address: String?
    @Lenient var category: NumberOrText?

    func feed(folders: [Int: [String]]) -> ServerFeed {
        ServerFeed(
            id: id.text, address: address, title: title == Self.noTitle ? nil : title, site: nil,
            folder: category?.number.flatMap { folders[$0] } ?? [])
    }
}

/// The only answer that shows how folders nest.
struct TinyTinyRSSTree: Decodable {
    struct Node: Decodable {
        @Lenient var id: String?
        @Lenient var name: String?
        let items: [Node]?

        /// Category 0 holds the feeds that have no folder, and those below it are not folders.
        func addFolders(inside path: [String], to folders: inout [Int: [String]]) {
            for node in items ?? [] {
                guard case ("CAT", let digits?)? = node.id?.cut(at: ":"), let number = Int(digits), number > 0 else {
                    continue
                }
                folders[number] = path + [node.name ?? ""]
                node.addFolders(inside: path + [node.name ?? ""], to: &folders)
            }
        }
    }

    let categories: Node

    /// The path of each folder, by its id.
    var folders: [Int: [String]] {
        var folders: [Int: [String]] = [:]
        categories.addFolders(inside: [], to: &folders)
        return folders
    }
}

struct TinyTinyRSSAddition: Decodable {
    struct Status: Decodable {
        enum CodingKeys: String, CodingKey {
            case code, message
            case feedID = "feed_id"
        }

        let code: Int
        @Lenient var message: String?
        @Lenient var feedID: NumberOrText?
    }

    let status: Status

    /// Code 0 is a feed that was there already, and 1 a new one.
    var feedID: Int? { status.code <= 1 ? status.feedID?.number : nil }

    var reason: String {
        let detail = status.message?.plainLine?.shortened(to: 200).nonEmpty
        return switch status.code {
        case 2: "Tiny Tiny RSS does not take its address."
        case 3, 4, 6: "Tiny Tiny RSS does not see one feed at its address."
        case 5: "Tiny Tiny RSS could not fetch it\(detail.map { ": \($0)" } ?? ".")"
        default: "Tiny Tiny RSS did not add it (code \(status.code))."
        }
    }
}

struct TinyTinyRSSHeadline: Decodable {
    let id: NumberOrText
    @Lenient var updated: Int64?
}

struct TinyTinyRSSArticle: Decodable {
    struct Attachment: Decodable {
        enum CodingKeys: String, CodingKey {
            case link = "content_url"
            case type = "content_type"
            case byteCount = "duration"
        }

        let link: String
        @Lenient var type: String?
        @Lenient var byteCount: NumberOrText?
    }

    enum CodingKeys: String, CodingKey {
        case id, unread, marked, title, link, author, updated, content, comments, attachments
        case feedID = "feed_id"
        case feedTitle = "feed_title"
        case site = "site_url"
    }

    let id: NumberOrText
    let unread: Bool
    let marked: Bool
    @Lenient var feedID: NumberOrText?
    @Lenient var feedTitle: String?
    @Lenient var site: String?
    @Lenient var title: String?
    @Lenient var link: String?
    @Lenient var author: String?
    @Lenient var updated: Int64?
    @Lenient var content: String?
    @Lenient var comments: String?
    @Lenient var attachments: Rows<Attachment>?

    /// An item with no link is given its site's address, which older servers do not name.
    private var ownLink: String? {
        guard let address = link.flatMap({ WebAddress($0) }), link != site else { return nil }
        return address.path == "/" && !address.text.contains { "?#".contains($0) } ? nil : link
    }

    /// An item with no title is given its date for one.
    private var ownTitle: String? {
        title?.map { $0.isNumber ? "0" : $0 } == Array("0000-00-00 00:00:00") ? nil : title
    }

    func item(updated exact: Int64?) -> ServerItem {
        let enclosures = attachments?.all.map {
            Enclosure(link: $0.link, type: $0.type, byteCount: $0.byteCount?.number)
        }
        let relayed = RelayedItem(
            title: ownTitle, link: ownLink, author: author, date: (exact ?? updated).flatMap(Date.init(serverSeconds:)),
            content: content, enclosures: enclosures ?? [], comments: comments)
        return ServerItem(
            id: id.text, feedID: feedID?.number == 0 ? nil : feedID?.text, feedTitle: feedTitle, isRead: !unread,
            isStarred: marked, content: relayed)
    }
}
