import Desktop
import Feeds
import Library
import Reactive

/// Follows the feeds that a file lists, as one edit that can be undone. newsboat's articles come after them.
@MainActor
struct ListImporter {
    /// The sample has none, so it never looks in the user's.
    let home: HomeFolder?
    let subscriptions: SubscriptionStore
    let news: NewsStore
    let edits: EditQueue
    let notices: NoticeStore
    let newsboat: NewsboatImporter
    let worker: any Worker

    /// Emits the path of newsboat's folder, or nil if there is none.
    func findNewsboatList() -> AnyPublisher<String?, Never> {
        worker.value { [home] in home?.findNewsboatList().map { String($0.dropLast("/urls".count)) } }
    }

    /// Emits once the file has been read and its feeds have been written. The edit queue tells how that went.
    func importList(at path: TypedPath) -> AnyPublisher<ListFile, ServiceError> {
        let files = worker.value { [home] in
            NewsboatFiles(at: home?.expanding(path.text) ?? path.text, home: home)
        }
        let file = files.flatMap { files -> AnyPublisher<ListFile, ServiceError> in
            guard let files else { return read(path).handleEvents(receiveOutput: { follow($0.list) }) }
            return newsboat.read(files).map { setup in
                let file = ListFile(setup, at: path)
                moveIn(setup, listing: file.list)
                return file
            }
        }
        return file.flatMap { file in
            edits.settled.flatMap { subscriptions.load().replaceError(with: ()) }.map { file }
        }
    }

    private func read(_ path: TypedPath) -> AnyPublisher<ListFile, ServiceError> {
        worker.run { [home] in
            Result { () throws(ServiceError) in try ListFile(at: path, home: home) }
        }
    }

    private func follow(_ list: SubscriptionList) {
        let write = subscriptions.add(list.feeds)
            .handleEvents(receiveOutput: { _ in refresh() })
            .map { EditQueue.Step(undo: $0.undo, summary: Self.summary(of: list, added: $0.added)) }
        edits.perform(write)
    }

    /// A refresh that came before the articles would bring back those that were deleted.
    private func moveIn(_ setup: NewsboatSetup, listing list: SubscriptionList) {
        let hold = subscriptions.holdRefreshes()
        let write = newsboat.addSources(of: setup)
            .handleEvents(
                receiveOutput: { _ in addArticles(of: setup, then: hold.cancel) },
                receiveCompletion: { if case .failure = $0 { hold.cancel() } }
            )
            .map { EditQueue.Step(undo: $0.feeds.undo, summary: Self.summary(of: list, added: $0.feeds.added)) }
        edits.perform(write)
    }

    /// Edits pass between the batches, and quitting waits for the last. Progress never covers another notice.
    private func addArticles(of setup: NewsboatSetup, then release: @escaping () -> Void) {
        guard setup.articleCount > 0 else {
            release()
            return refresh()
        }
        var shown: String?
        let tallies = newsboat.addArticles(of: setup).handleEvents(receiveOutput: { tally in
            guard notices.current == nil || notices.current?.text == shown else { return }
            notices.post(setup.progress(at: tally))
            shown = notices.current?.text
        })
        let work = edits.settled.flatMap { tallies }.reduce(ImportTally()) { $1 }.map { tally in
            notices.post(tally.summary)
            refresh()
        }
        let released = work.handleEvents(receiveCompletion: { _ in release() })
        edits.download(released.mapError { $0 as any Error }) { ($0 as? ServiceError)?.message ?? "\($0)" }
    }

    private func refresh() {
        news.refreshFeeds(of: .following, freshness: .recent).runToEnd { _ in }
    }

    private static func summary(of list: SubscriptionList, added: Int) -> String {
        let known = list.feeds.count - added
        var summary = "Followed \(added.counting("feed"))"
        if known > 0 { summary += ", had \(known.grouped) already" }
        if !list.skipped.isEmpty { summary += ", skipped \(list.skipped.count.grouped)" }
        return summary
    }
}
