import FoundationEssentials
import Reactive

/// The library's side of one sync. Each call is one transaction, after which a sync that is killed can take up again.
@MainActor
package struct SyncLedger {
    private let library: Library
    private let account: Account

    package init(of account: Account, in library: Library) {
        self.library = library
        self.account = account
    }

    // MARK: Marks

    /// Emits the next marks to send, or nil if there are none but for the changes that the server has refused.
    package func takeMarks(except refused: Set<MarkChange>) -> Library.Call<MarkBatch?> {
        write(isVisible: false) { database, _ in try MarkOutbox(database: database).take(except: refused) }
    }

    package func confirm(_ batch: MarkBatch) -> Library.Call<Void> {
        write { database, now in
            try MarkOutbox(database: database).confirm(batch)
            guard batch.change.mark == .read else { return }
            let isChanged: SQL = "server_id IN (\(try SQL(selecting: batch.itemIDs)))"
            try ServerItems(database: database).setDropped(batch.change.isSet, where: isChanged, now: now)
        }
    }

    // MARK: Feeds

    /// Takes in the server's feeds, and emits what it has yet to be told. The edits that were `sent` before the list
    /// was fetched are done with, whether or not the server took them.
    package func merge(_ feeds: [ServerFeed], after sent: [FeedWork.Edit]) -> Library.Call<FeedWork> {
        write { [account] database, now in
            let outbox = FeedOutbox(database: database)
            try sent.forEach(outbox.confirm)
            for name in try FeedMerger(database: database, now: now).merge(feeds, after: sent) {
                let note = "\(name) is unfollowed, as \(account.name) no longer lists it. What you saved from it stays."
                try AccountTable(database: database).add(note: note)
            }
            if try outbox.hasFeedInSeveralFolders() {
                let note = "\(account.name) holds one folder for each feed. A feed's others stay on this machine."
                try AccountTable(database: database).add(note: note)
            }
            return FeedWork(
                uploads: try LocalFeeds(database: database).takeUploads(to: account.address, now: now),
                edits: try outbox.takeEdits())
        }
    }

    package func confirm(_ upload: FeedWork.Upload, as serverID: String) -> Library.Call<Void> {
        write { try FeedLinks(database: $0).link(serverID, to: upload, now: $1) }
    }

    package func keepLocal(_ upload: FeedWork.Upload, because reason: String) -> Library.Call<Void> {
        write { try LocalFeeds(database: $0).keep(upload, because: reason, refusedAt: $1) }
    }

    // MARK: Items

    /// Reads whether items may have been left unfetched anywhere in the server's lists. The first sync of each day
    /// takes it that they have, which mends any gap that a list's slipping has left.
    package func isBehind() -> Library.Call<Bool> {
        library.read(on: library.writer) { database in
            try database.hasRows(
                "SELECT 1 FROM account WHERE is_behind OR date(last_sync, 'unixepoch') <> date(\(database.now), 'unixepoch')"
            )
        }
    }

    package func unknown(among ids: [String]) -> Library.Call<[String]> {
        library.read(on: library.counter) { try ServerItems(database: $0).unknown(among: ids) }
    }

    /// Reads which items have to be fetched, as they are new or their marks seem to have changed.
    package func doubtful(unread: [String], starred: [String], recent: [String]) -> Library.Call<[String]> {
        library.read(on: library.counter) {
            try ServerItems(database: $0).doubtful(unread: unread, starred: starred, recent: recent)
        }
    }

    /// Stores the items with their marks, and emits how many articles are new.
    package func store(_ items: [ServerItem], askedFor ids: [String]) -> Library.Call<Int> {
        library.receive(then: library.notifier.notifySoon) { [account] database, now in
            try Self.require(account, in: database)
            return try ServerItemWriter(database: database, now: now).store(items, askedFor: ids)
        }
        .map(\.count)
    }

    /// Records that every item has been fetched.
    package func finishPull() -> Library.Call<Void> {
        write { database, now in
            try AccountTable(database: database).recordPull(now: now)
            try MarkOutbox(database: database).removeUndeliverable()
        }
    }

    // MARK: The outcome

    /// Keeps something to tell the user, unless they have been told it before.
    package func add(note: String) -> Library.Call<Void> {
        write(isVisible: false) { database, _ in try AccountTable(database: database).add(note: note) }
    }

    /// Records how the sync ended, and emits the notes that have not been told.
    package func finish(failure: String?) -> Library.Call<[String]> {
        library.write(.write, then: library.notifier.notify) { [account] database, _ in
            try Self.require(account, in: database)
            try database.run("UPDATE account SET failure = \(failure) WHERE failure IS NOT \(failure)")
            return try AccountTable(database: database).takeUntoldNotes()
        }
    }

    private func write<Value: Sendable>(
        isVisible: Bool = true, _ body: @escaping @Sendable (Connection, Date) throws -> Value
    ) -> Library.Call<Value> {
        let notify: @MainActor () -> Void = { [library] in
            if isVisible { library.notifier.notifySoon() }
        }
        return library.write(.write, then: notify) { [account] database, now in
            try Self.require(account, in: database)
            return try body(database, now)
        }
    }

    /// Another process may have removed the account since the sync began.
    private nonisolated static func require(_ account: Account, in database: Connection) throws {
        guard try AccountTable(database: database).account()?.isSame(as: account) == true else {
            throw LibraryError(.accountRemoved, path: "")
        }
    }
}
