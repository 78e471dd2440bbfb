import Dispatch
import Feeds
import FoundationEssentials
import Reactive
import Search

/// Everything that is stored: subscriptions, articles, marks and the search index.
///
/// Each call is a cold publisher of one value, and does its work off the main thread. A write that has been subscribed
/// to is carried out even if the subscription is cancelled.
@MainActor
package final class Library {
    package typealias Call<Value> = AnyPublisher<Value, LibraryError>

    /// A connection and the worker that uses it. There are three, so that no window waits for a count or a write.
    struct Lane {
        let queue: DatabaseQueue
        let worker: any Worker
    }

    /// How many calls have succeeded, by which the daily copy is known to be out of date.
    struct Usage: Equatable, Sendable {
        private(set) var calls: Int = 0
        private(set) var writes: Int = 0
        /// The writes of what the user did.
        private(set) var edits: Int = 0

        mutating func record(_ access: DatabaseQueue.Access) {
            calls += 1
            writes += access == .read ? 0 : 1
            edits += access == .durableWrite ? 1 : 0
        }
    }

    /// The reads that a screen is waiting for. Counts are not among them.
    package let reads: WorkCounter = WorkCounter()

    /// The rules that every call goes by.
    package var rules: [Rule] = []

    let file: LibraryFile?
    let notifier: ChangeNotifier
    /// Tests run SQL of their own on this lane.
    let writer: Lane
    var usage: Usage = Usage()

    let reader: Lane
    let counter: Lane
    let scheduler: any Scheduler
    private let lastLoss: CurrentValueSubject<LibraryError?, Never>
    private let wantedCommands: PassthroughSubject<RuleCommand, Never> = PassthroughSubject()
    private var externalChanges: ExternalChangeObserver?

    /// Fires after this process commits. The commits of a refresh are coalesced.
    package var changes: AnyPublisher<Void, Never> {
        notifier.changes.eraseToAnyPublisher()
    }

    /// Emits the commands that rules want run, once this process has stored the articles that they are for.
    package var ruleCommands: AnyPublisher<RuleCommand, Never> {
        wantedCommands.eraseToAnyPublisher()
    }

    /// Emits when a damaged library has been set aside. The call that met the damage goes on in the new library, and
    /// answers after this. A late subscriber is told too.
    package var losses: AnyPublisher<LibraryError, Never> {
        lastLoss.compactMap { $0 }.eraseToAnyPublisher()
    }

    /// With no file the library is in memory. Nothing is opened before the first call. `writer` must be serial.
    package init(file: URL?, reader: any Worker, counter: any Worker, writer: any Worker, scheduler: any Scheduler) {
        let notifier = ChangeNotifier(scheduler: scheduler)
        let lastLoss = CurrentValueSubject<LibraryError?, Never>(nil)
        let report: @MainActor (LibraryError) -> Void = { loss in
            lastLoss.send(loss)
            notifier.notify()
        }
        let file = file.map { LibraryFile($0) { loss in DispatchQueue.main.async { report(loss) } } }
        let writeQueue = DatabaseQueue(file: file, cacheKilobytes: 4_000)
        self.file = file
        self.reader = Lane(queue: writeQueue.makeReadQueue(), worker: reads.trackJobs(of: reader))
        self.counter = Lane(queue: writeQueue.makeReadQueue(), worker: counter)
        self.writer = Lane(queue: writeQueue, worker: writer)
        self.scheduler = scheduler
        self.notifier = notifier
        self.lastLoss = lastLoss
    }

    /// Makes `changes` fire for other processes' commits too.
    package func watchForOtherProcesses() {
        guard let file, externalChanges == nil else { return }
        externalChanges = ExternalChangeObserver(file: file, notifier: notifier) { [weak self] in
            self.map { library in
                library.read(on: library.writer) { database in
                    // SQLite changes this number when any other connection commits, and only the writer's is ours. It
                    // starts again in a file that has taken the library's place.
                    let commits = try database.integer("PRAGMA data_version")
                    return digest(of: commits.map(String.init), file.identity.map(String.init))
                }
            }
        }
    }

    // MARK: Articles

    /// Reads a window of articles, with one row for each. Mutes apply to every scope but the saved.
    package func rows(
        matching filter: ArticleFilter, at anchor: WindowAnchor, count: Int
    ) -> Call<RowWindow<ArticleRow>> {
        read(on: reader) { try ArticleTable(database: $0).window(filter, at: anchor, count: count) }
    }

    /// Reads the first few unread rows of a list.
    package func firstUnread(matching filter: ArticleFilter, count: Int) -> Call<[ArticleRow]> {
        read(on: reader) { try ArticleTable(database: $0).firstUnread(filter, count: count) }
    }

    package func count(matching filter: ArticleFilter) -> Call<ArticleCount> {
        read(on: counter) { try ArticleCounts(database: $0).count(matching: filter) }
    }

    /// Adds the user's marks to articles from the web, and leaves out those that are muted or fail a condition.
    package func rows(for articles: [Article], meeting condition: Condition = .always, askedAt: Date? = nil)
        -> Call<[ArticleRow]>
    {
        read(on: reader) { try ArticleTable(database: $0).rows(for: articles, meeting: condition, askedAt: askedAt) }
    }

    /// Reads an article's saved copy, or else its stored one. If there is neither, this emits the argument.
    package func wholeArticle(_ article: Article) -> Call<Article> {
        read(on: reader) { try SavedArticles(database: $0).wholeArticle(article) }
    }

    /// Reads whether any article is stored, saved ones included.
    package func hasArticles() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM stories") }
    }

    /// Stores a service's rows beside those it gave before. `date` is when it gave them, perhaps to a cache.
    package func store(_ articles: [Article], in feedID: FeedID, givenAt date: Date) -> Call<Void> {
        receive(then: notifier.notify) { database, now in
            try FeedWriter.write(to: database, now: now) { [try $0.store(articles, in: feedID, givenAt: date)] }
        }
        .map { _ in }
    }

    // MARK: Feeds

    /// Reads every feed, followed or not, in the order in which they were first met.
    package func feeds() -> Call<[StoredFeed]> {
        read(on: counter) { try FeedTable(database: $0).all() }
    }

    /// Reads the feeds whose last refresh failed, followed or not.
    package func failingFeeds() -> Call<[StoredFeed]> {
        read(on: counter) { try FeedTable(database: $0).failing() }
    }

    package func hasSubscriptions() -> Call<Bool> {
        read(on: reader) { try $0.hasRows("SELECT 1 FROM feeds WHERE is_followed") }
    }

    /// Reads when any of the scope's feeds last answered.
    package func lastSuccess(of scope: ArticleFilter.Scope) -> Call<Date?> {
        read(on: reader) { try FeedTable(database: $0).lastSuccess(of: scope) }
    }

    /// A feed that is followed already gains the folders given, and keeps its name.
    package func follow(_ feeds: [ListedFeed]) -> Call<FollowResult> {
        change { database, _ in try SubscriptionTable(database: database).follow(feeds) }
    }

    /// Unfollows the feed that has or once had this address. It emits nil if the feed was not followed.
    package func unfollow(_ address: WebAddress) -> Call<Undo?> {
        change { database, _ in try SubscriptionTable(database: database).unfollow(FeedID(address)) }
    }

    // MARK: Marks

    package func setRead(_ isRead: Bool, _ article: Article) -> Call<Undo> {
        change { try ReadMarks(database: $0).setRead(isRead, id: article.id, now: $1) }
    }

    /// Marks several articles in one write, which one undo takes back.
    package func setRead(_ isRead: Bool, _ articles: [Article]) -> Call<Undo> {
        change { database, now in
            let marks = ReadMarks(database: database)
            return Undo(try articles.flatMap { try marks.setRead(isRead, id: $0.id, now: now).steps })
        }
    }

    package func markAllRead(_ filter: ArticleFilter) -> Call<Undo> {
        change { try ReadMarks(database: $0).markAll(filter, now: $1) }
    }

    /// Saving copies the whole stored body, not a window's cut of it.
    package func setSaved(_ isSaved: Bool, _ article: Article) -> Call<Undo> {
        change { try SavedArticles(database: $0).setSaved(isSaved, article, now: $1) }
    }

    package func setSaved(_ isSaved: Bool, _ articles: [Article]) -> Call<Undo> {
        change { database, now in
            let saved = SavedArticles(database: database)
            return Undo(try articles.flatMap { try saved.setSaved(isSaved, $0, now: now).steps })
        }
    }

    /// Updates the saved copy once the article's page has been extracted. It does nothing if the article is not saved.
    package func updateSavedCopy(of article: Article) -> Call<Void> {
        change { database, _ in try SavedArticles(database: database).update(article) }
    }

    // MARK: Undo

    package func undo(_ undo: Undo) -> Call<Void> {
        change { database, _ in try undo.apply(to: database) }
    }

    // MARK: Refreshing

    /// Plans are read in the writer's turn, so that they are never older than a batch that has been reported.

    func preparePlans(for feeds: [ListedFeed]) -> Call<[FeedPlan]> {
        write(.write, then: {}, { database, _ in try FeedPlan.preparePlans(for: feeds, in: database) })
    }

    func plansForFollowed() -> Call<[FeedPlan]> {
        read(on: writer) { try FeedPlan.followed(in: $0) }
    }

    func plansForRateLimited() -> Call<[FeedPlan]> {
        read(on: writer) { try FeedPlan.rateLimited(in: $0) }
    }

    func record(_ outcomes: [(feedID: FeedID, outcome: FetchOutcome)]) -> Call<[FeedWriter.Receipt]> {
        receive(then: notifier.notifySoon) { database, now in
            try FeedWriter.write(to: database, now: now) { writer in
                try outcomes.map { try writer.record($0.outcome, for: $0.feedID) }
            }
        }
    }

    /// Stores what has been fetched, and has the rules act on whatever of it is new.
    func receive(
        then notify: @escaping @MainActor () -> Void,
        _ body: @escaping @Sendable (Connection, Date) throws -> [FeedWriter.Receipt]
    ) -> Call<[FeedWriter.Receipt]> {
        let stored = write(.write) { [wantedCommands] (outcome: ([FeedWriter.Receipt], commands: [RuleCommand])) in
            notify()
            outcome.commands.forEach(wantedCommands.send)
        } body: { database, now in
            let receipts = try body(database, now)
            return (receipts, try RuleEnforcer(database: database, now: now).apply(to: receipts))
        }
        return stored.map { receipts, _ in receipts }
    }

    /// Prunes one batch, and says whether there may be more.
    func prune(keeping retention: Duration) -> Call<Bool> {
        write(.write, then: notifier.notifySoon) { try Pruner(database: $0, now: $1).prune(keeping: retention) }
    }

    /// The next launch has to read all of the write-ahead log before it can show a row, and a refresh leaves a long
    /// one.
    func emptyLog() -> Call<Void> {
        writer.worker.run { [queue = writer.queue] in .success(queue.emptyLog()) }
    }

    /// Prunes all that is due, and empties the log.
    package func tidy(keeping retention: Duration) -> Call<Void> {
        prune(keeping: retention).flatMap { [self] hasMore in hasMore ? tidy(keeping: retention) : emptyLog() }
    }

    // MARK: Reading and writing

    /// Cancelling stops the query, so that a slow search never holds up the one for the next key.
    func read<Value: Sendable>(on lane: Lane, _ body: @escaping @Sendable (Connection) throws -> Value) -> Call<Value> {
        Deferred { [self] in
            let interruption = Interruption()
            let query = perform(.read, on: lane) { database in
                try database.withInterruption(interruption) { try body(database) }
            }
            return query.handleEvents(receiveCancel: interruption.request)
        }
        .eraseToAnyPublisher()
    }

    /// Writes what the user did, durably, and signals the change at once.
    func change<Value: Sendable>(_ body: @escaping @Sendable (Connection, Date) throws -> Value) -> Call<Value> {
        write(.durableWrite, then: notifier.notify, body)
    }

    func write<Value: Sendable>(
        _ access: DatabaseQueue.Access, then notify: @escaping @MainActor () -> Void,
        _ body: @escaping @Sendable (Connection, Date) throws -> Value
    ) -> Call<Value> {
        write(access, didCommit: { _ in notify() }, body: body)
    }

    /// `didCommit` is called even if the subscription has been cancelled.
    private func write<Value: Sendable>(
        _ access: DatabaseQueue.Access, didCommit: @escaping @MainActor (Value) -> Void,
        body: @escaping @Sendable (Connection, Date) throws -> Value
    ) -> Call<Value> {
        Single<Value, LibraryError> { [self] promise in
            let now = scheduler.date
            perform(access, on: writer) { try body($0, now) }.runToEnd { result in
                if case .success(let value) = result { didCommit(value) }
                promise(result)
            }
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    private func perform<Value: Sendable>(
        _ access: DatabaseQueue.Access, on lane: Lane, _ body: @escaping @Sendable (Connection) throws -> Value
    ) -> Call<Value> {
        let outcome = lane.worker.run { [queue = lane.queue, now = scheduler.date, rules] in
            queue.perform(access) { database in
                (database.now, database.rules) = (now, rules)
                return try body(database)
            }
        }
        return outcome.handleEvents(receiveOutput: { [weak self] _ in self?.usage.record(access) })
    }
}
