import Library
import Reactive

/// One step of a sync, which emits once or fails.
typealias Step<Value> = AnyPublisher<Value, SyncFailure>

/// What a sync needs of a server. Every call but `subscribe` is safe to repeat.
@MainActor
protocol SyncServer {
    /// The other calls log in again by themselves, once, if the session has lapsed.
    func logIn() -> Step<Void>

    func feeds() -> Step<[ServerFeed]>
    /// Emits the feed's id on the server.
    func subscribe(to upload: FeedWork.Upload) -> Step<String>
    /// A server may ignore an edit, which only its next list of feeds shows.
    func apply(_ edit: FeedWork.Edit) -> Step<Void>

    func ids(in list: ItemList, from continuation: String?) -> Step<IDPage>
    /// Leaves out the items that the server does not have.
    func items(withIDs ids: [String]) -> Step<[ServerItem]>
    /// This takes at least one id, and fails unless the server is seen to have made the change.
    func apply(_ change: MarkChange, to ids: [String]) -> Step<Void>
}

/// A list of the server's items, newest first.
enum ItemList {
    case unread
    case starred
    /// Every item, by when it arrived.
    case recent
}

struct IDPage: Sendable {
    let ids: [String]
    /// What asks for the next page, if there may be one.
    let continuation: String?
}
