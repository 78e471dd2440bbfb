import Feeds
import Library
import Reactive

/// Changes followed feeds and their folders.
///
/// A command calls `apply`, and reports the outcome itself. The other changes go on the edit queue, with a notice and an
/// undo.
@MainActor
package final class FeedEditStore {
    private let library: Library
    private let subscriptions: SubscriptionStore
    private let styles: ListStyleStore
    private let edits: EditQueue

    init(library: Library, subscriptions: SubscriptionStore, styles: ListStyleStore, edits: EditQueue) {
        self.library = library
        self.subscriptions = subscriptions
        self.styles = styles
        self.edits = edits
    }

    // MARK: Reading

    /// Emits nil if the feed is not followed.
    package func feed(_ feedID: FeedID) -> Library.Call<StoredFeed?> {
        library.feed(feedID).map { $0?.isFollowed == true ? $0 : nil }
    }

    func folders() -> Library.Call<[[String]]> {
        library.folders()
    }

    // MARK: Feeds

    /// Emits the feed as it then is.
    package func apply(_ changes: [FeedChange], to feedID: FeedID) -> Library.Call<Result<StoredFeed, FeedRefusal>> {
        library.apply(changes, to: feedID).flatMap { [self] outcome in
            feed(feedID).map { feed in outcome.flatMap { _ in feed.map(Result.success) ?? .failure(.notFollowed) } }
        }
    }

    /// Emits nil once the changes are written, or else why they were refused.
    func edit(_ feed: StoredFeed, _ changes: [FeedChange]) -> Library.Call<FeedRefusal?> {
        let staysPaused =
            changes.contains(.paused(true)) || (feed.options.isPaused && !changes.contains(.paused(false)))
        let write = library.apply(changes, to: feed.id).handleEvents(receiveOutput: { [subscriptions] outcome in
            guard case .success = outcome, !staysPaused, changes.contains(where: \.callsForRefresh) else { return }
            subscriptions.refresh(feed: feed.id).runToEnd { _ in }
        })
        let loss = feed.secretsLeftBehind(by: changes).map { " and forgot its \($0)" } ?? ""
        return edits.attempt(write, summary: "Edited \(feed.title)\(loss)")
    }

    // MARK: Folders

    func renameFolder(_ path: [String], to target: [String], isMerge: Bool) {
        let (old, new) = (FolderPath.written(path), FolderPath.written(target))
        if !isMerge { styles.copy(folder: path, to: target) }
        edits.perform(
            library.moveFolder(path, to: target),
            summary: isMerge ? "Merged \(old) into \(new)" : "Renamed \(old) to \(new)")
    }

    /// What the folder holds moves up a level.
    func removeFolder(_ path: [String]) {
        edits.perform(
            library.moveFolder(path, to: path.dropLast()), summary: "Removed the folder \(FolderPath.written(path))")
    }
}

extension FeedChange {
    /// Whether the user will want to see at once what the feed gives now.
    fileprivate var callsForRefresh: Bool {
        switch self {
        case .address, .login, .user, .headers, .paused(false), .fullText(.always): true
        case .title, .folders, .addedFolders, .paused, .hidden, .interval, .fullText: false
        }
    }
}

extension FeedRefusal {
    package var message: String {
        switch self {
        case .notFollowed: "The feed is not followed any more."
        case .addressTaken(let name): "You follow that address already, as \(name)."
        case .program: "A program's feed has no address, login or headers. Its [feed NAME] is in the settings."
        case .synced: "Your account's server fetches this feed, so change its address or login there."
        }
    }
}
