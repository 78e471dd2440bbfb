import Feeds
import Library
import Reactive

/// FreshRSS, Miniflux, and the other servers that imitate Google Reader.
@MainActor
struct GoogleReaderServer: SyncServer {
    /// How many of the items that were marked are looked at. A server that reads only part of a form misses the last.
    private static let sampleSize: Int = 10

    let session: GoogleReaderSession

    private var connection: ServerConnection { session.connection }
    private var kind: Account.Kind { connection.account.kind }
    /// The folder in which the server keeps a feed that has none.
    private var defaultFolder: String { kind == .miniflux ? "All" : "Uncategorized" }

    func logIn() -> Step<Void> {
        session.logIn()
    }

    /// Miniflux answers a call that it does not know with status 200, and so may whatever stands in front of a server.
    private func write(_ path: String, _ fields: GoogleReaderSession.Fields) -> Step<Void> {
        session.post(path, fields).then { response in
            let isOK = String(decoding: response.body, as: UTF8.self).trimmed == "OK"
            let failure = SyncFailure(
                .fault, "\(connection.account.name) did not confirm a change. It goes on waiting here.")
            return isOK ? .just(()) : .fail(failure)
        }
    }

    // MARK: Feeds

    func feeds() -> Step<[ServerFeed]> {
        session.get("subscription/list")
            .then { connection.decode(GoogleReaderSubscriptions.self, from: $0) }
            .map { $0.subscriptions.map { $0.feed(defaultFolder: defaultFolder) } }
    }

    func subscribe(to upload: FeedWork.Upload) -> Step<String> {
        session.post("subscription/quickadd", [("quickadd", upload.address.text)])
            .then { connection.decode(GoogleReaderAddition.self, from: $0) }
            .then { addition in
                if let id = addition.streamId?.nonEmpty { return .just(id) }
                let reason = addition.error?.plainLine?.shortened(to: 200)
                return .fail(
                    SyncFailure(
                        .refused, "\(connection.account.name) could not add it\(reason.map { ": \($0)" } ?? ".")"))
            }
    }

    func apply(_ edit: FeedWork.Edit) -> Step<Void> {
        let fields: GoogleReaderSession.Fields =
            switch edit.change {
            case .rename(let title): [("ac", "edit"), ("t", title)]
            // Miniflux cannot take a feed out of a folder, but only move it to another.
            case .move([]) where kind != .miniflux: [("ac", "edit"), ("r", Self.label(edit.before ?? defaultFolder))]
            case .move([]): [("ac", "edit"), ("a", Self.label(defaultFolder))]
            case .move(let path): [("ac", "edit"), ("a", Self.label(FolderPath.written(path)))] + leaving(edit.before)
            case .remove: [("ac", "unsubscribe")]
            }
        return write("subscription/edit", fields + [("s", edit.serverID)])
    }

    /// Some other servers let a feed have several folders, and so have to be told to take it out of the old one.
    private func leaving(_ folder: String?) -> GoogleReaderSession.Fields {
        guard kind == .googleReader, let folder = folder?.nonEmpty else { return [] }
        return [("r", Self.label(folder))]
    }

    private static func label(_ name: String) -> String {
        "user/-/label/\(name)"
    }

    // MARK: Items

    /// The stream of read items is never asked for, because some servers take it to mean everything.
    func ids(in list: ItemList, from continuation: String?) -> Step<IDPage> {
        let query: KeyValuePairs<String, String?> = [
            "s": (list == .starred ? GoogleReaderState.starred : .readingList).stream,
            "xt": list == .unread ? GoogleReaderState.read.stream : nil,
            "n": list == .recent ? "1000" : "10000",
            "c": continuation,
        ]
        return session.get("stream/items/ids", query)
            .then { connection.decode(GoogleReaderIDs.self, from: $0) }
            .map(\.page)
    }

    func items(withIDs ids: [String]) -> Step<[ServerItem]> {
        contents(of: ids).map { $0.map(\.item) }
    }

    /// These servers answer OK whatever they have done, so some of the items are fetched to see.
    func apply(_ change: MarkChange, to ids: [String]) -> Step<Void> {
        let state: GoogleReaderState = change.mark == .read ? .read : .starred
        return write("edit-tag", [(change.isSet ? "a" : "r", state.stream)] + Self.fields(for: ids))
            .then { contents(of: ids.suffix(Self.sampleSize)) }
            .then { items in items.allSatisfy { $0.has(state) == change.isSet } ? .just(()) : .fail(ignored) }
    }

    private var ignored: SyncFailure {
        SyncFailure(
            .refused, "\(connection.account.name) did not make the marks that it was sent. They go on waiting here.")
    }

    private func contents(of ids: [String]) -> Step<[GoogleReaderItem]> {
        session.post("stream/items/contents", Self.fields(for: ids))
            .then {
                $0.saysNoItems
                    ? .just(GoogleReaderItems(items: [])) : connection.decode(GoogleReaderItems.self, from: $0)
            }
            .map { $0.items.compactMap(\.wrappedValue) }
    }

    private static func fields(for ids: [String]) -> GoogleReaderSession.Fields {
        ids.map { ("i", GoogleReaderID.longForm(of: $0)) }
    }
}
