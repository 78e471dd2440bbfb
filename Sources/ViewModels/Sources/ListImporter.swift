import Desktop
import Feeds
import Library
import Reactive

/// Follows the feeds that a file lists, as one edit that can be undone.
@MainActor
struct ListImporter {
    /// The sample has none, so it never looks in the user's.
    let home: HomeFolder?
    let subscriptions: SubscriptionStore
    let news: NewsStore
    let edits: EditQueue
    let worker: any Worker

    /// Emits the path of newsboat's list, or nil if there is none.
    func findNewsboatList() -> AnyPublisher<String?, Never> {
        worker.value { [home] in home?.findNewsboatList() }
    }

    /// Emits once the file has been read and its feeds have been written. The edit queue tells how that went.
    func importList(at path: TypedPath) -> AnyPublisher<ListFile, ServiceError> {
        let file = worker.run { [home] in
            Result { () throws(ServiceError) in try ListFile(at: path, home: home) }
        }
        return file.handleEvents(receiveOutput: { follow($0.list) }).flatMap { file in
            edits.settled.flatMap { subscriptions.load().replaceError(with: ()) }.map { file }
        }
    }

    private func follow(_ list: SubscriptionList) {
        let write = subscriptions.add(list.feeds)
            .handleEvents(receiveOutput: { _ in
                news.refreshFeeds(of: .following, freshness: .recent).runToEnd { _ in }
            })
            .map { EditQueue.Step(undo: $0.undo, summary: Self.summary(of: list, added: $0.added)) }
        edits.perform(write)
    }

    private static func summary(of list: SubscriptionList, added: Int) -> String {
        let known = list.feeds.count - added
        var summary = "Followed \(added.counting("feed"))"
        if known > 0 { summary += ", had \(known.grouped) already" }
        if !list.skipped.isEmpty { summary += ", skipped \(list.skipped.count.grouped)" }
        return summary
    }
}
