import Feeds
import Library
import Reactive

/// Tiny Tiny RSS, whose API cannot rename or move a feed, or make a folder.
@MainActor
final class TinyTinyRSSServer: SyncServer {
    /// The most rows that the server gives, whatever is asked for.
    private static let pageSize: Int = 200
    private static let (realFeeds, allItems, starredItems): (Int, Int, Int) = (-3, -4, -1)

    private let session: TinyTinyRSSSession
    private var folders: [Int: [String]] = [:]
    /// The dates in the lists, which the server rounds down to the minute when it gives an item whole.
    private var dates: [String: Int64] = [:]

    init(session: TinyTinyRSSSession) {
        self.session = session
    }

    func logIn() -> Step<Void> {
        session.logIn()
    }

    // MARK: Feeds

    /// The tree is read last, so that it has the folder of every feed.
    func feeds() -> Step<[ServerFeed]> {
        session.call("getFeeds", ["cat_id": .number(Self.realFeeds)], for: [TinyTinyRSSFeed].self).then {
            [self] feeds in
            session.call("getFeedTree", ["include_empty": .flag(true)], for: TinyTinyRSSTree.self).map { [self] tree in
                (folders, dates) = (tree.folders, [:])
                return feeds.map { $0.feed(folders: folders) }
            }
        }
    }

    func subscribe(to upload: FeedWork.Upload) -> Step<String> {
        guard upload.address.origin.hasUsualPort else {
            return .fail(SyncFailure(.refused, "Tiny Tiny RSS cannot follow an address that has a port."))
        }
        let category = folders.filter { $0.value == upload.folder }.keys.min() ?? 0
        let fields: [String: TinyTinyRSSSession.Value] = [
            "feed_url": .text(upload.address.text), "category_id": .number(category),
        ]
        return session.call("subscribeToFeed", fields, for: TinyTinyRSSAddition.self).then { [self] addition in
            guard let id = addition.feedID else { return .fail(SyncFailure(.refused, addition.reason)) }
            // A new feed has no items until the server next fetches it. If this fails, it does that in its own time.
            return session.call("updateFeed", ["feed_id": .number(id)], for: TinyTinyRSSStatus.self)
                .map { _ in String(id) }
                .catch { _ in Step.just(String(id)) }
        }
    }

    func apply(_ edit: FeedWork.Edit) -> Step<Void> {
        guard edit.change == .remove, let id = Int(edit.serverID) else { return .just(()) }
        return session.call("unsubscribeFeed", ["feed_id": .number(id)], for: TinyTinyRSSStatus.self).map { _ in }
    }

    // MARK: Items

    /// There is no list of ids alone, so this reads headlines without their bodies.
    func ids(in list: ItemList, from continuation: String?) -> Step<IDPage> {
        let skip = continuation.flatMap { Int($0) } ?? 0
        var fields: [String: TinyTinyRSSSession.Value] = [
            "feed_id": .number(list == .starred ? Self.starredItems : Self.allItems),
            "view_mode": .text(list == .unread ? "unread" : "all_articles"),
            "limit": .number(Self.pageSize), "skip": .number(skip),
        ]
        fields["order_by"] = list == .unread ? .text("feed_dates") : nil
        return session.call("getHeadlines", fields, for: [TinyTinyRSSHeadline].self).map { [self] rows in
            for row in rows { dates[row.id.text] = row.updated }
            return IDPage(
                ids: rows.map(\.id.text), continuation: rows.count < Self.pageSize ? nil : String(skip + rows.count))
        }
    }

    /// The text is asked for as its publisher wrote it, since the server's cleaning drops embeds and may point pictures
    /// at its own cache.
    func items(withIDs ids: [String]) -> Step<[ServerItem]> {
        let fields: [String: TinyTinyRSSSession.Value] = [
            "article_id": .text(ids.joined(separator: ",")), "sanitize": .flag(false),
        ]
        return session.call("getArticle", fields, for: [Lenient<TinyTinyRSSArticle>].self).map { [self] rows in
            let places = Dictionary(zip(ids, ids.indices)) { first, _ in first }
            let items = rows.compactMap(\.wrappedValue).map { $0.item(updated: dates[$0.id.text]) }
            return items.sorted { places[$0.id] ?? 0 < places[$1.id] ?? 0 }
        }
    }

    /// Field 2 is "unread", and field 0 the star.
    func apply(_ change: MarkChange, to ids: [String]) -> Step<Void> {
        let isOn = change.mark == .read ? !change.isSet : change.isSet
        let fields: [String: TinyTinyRSSSession.Value] = [
            "article_ids": .text(ids.joined(separator: ",")), "field": .number(change.mark == .read ? 2 : 0),
            "mode": .number(isOn ? 1 : 0),
        ]
        return session.call("updateArticle", fields, for: TinyTinyRSSStatus.self).map { _ in }
    }
}
