import Library
import Reactive

/// One sync with a server that has been logged in to. docs/development/sync.md gives the reasons for its order.
@MainActor
final class SyncRun {
    private static let marksPerCall: Int = 250
    private static let itemsPerCall: Int = 100
    /// An upload takes one round, its name and folder the next, and a third finds nothing left.
    private static let roundLimit: Int = 3

    private let account: Account
    private let server: any SyncServer
    private let ledger: SyncLedger
    private let show: (SyncProgress) -> Void
    /// This is told the names of the feeds that are going to be uploaded.
    private let announce: ([String]) -> Void
    private var report: SyncReport = SyncReport()
    private var refusedChanges: Set<MarkChange> = []
    private var isPullWhole: Bool = true

    init(
        account: Account, server: any SyncServer, ledger: SyncLedger, show: @escaping (SyncProgress) -> Void,
        announce: @escaping ([String]) -> Void
    ) {
        self.account = account
        self.server = server
        self.ledger = ledger
        self.show = show
        self.announce = announce
    }

    /// A failure ends the sync, and is in the report with all that was done before it.
    func run(pulls: Bool, hasFeedChanges: Bool) -> Step<SyncReport> {
        sendMarks()
            .then { [self] in pulls || hasFeedChanges ? exchangeFeeds(pulling: pulls) : .just(()) }
            .results()
            .map { [self] result in
                if case .failure(let failure) = result { report.failure = failure }
                return report
            }
            .setFailureType(to: SyncFailure.self)
    }

    /// Articles come before uploads, each of which waits for the server to fetch a feed.
    private func exchangeFeeds(pulling pulls: Bool) -> Step<Void> {
        listFeeds(after: [])
            .then { [self] work in
                if !work.uploads.isEmpty { announce(work.uploads.map(\.name)) }
                return pulls ? pull().map { work } : .just(work)
            }
            .then { [self] in send($0, round: 1) }
            .then { [self] in report.uploadedFeeds > 0 ? pull() : .just(()) }
    }

    /// The sync goes on past a request that the server declines, and reports the first.
    private func remember(_ refusal: SyncFailure) {
        report.failure = report.failure ?? refusal
    }

    // MARK: Sending marks

    private func sendMarks() -> Step<Void> {
        ledger.takeMarks(except: refusedChanges).step.then { [self] batch in
            batch.map { send($0).then(sendMarks) } ?? .just(())
        }
    }

    private func send(_ batch: MarkBatch) -> Step<Void> {
        batch.itemIDs.batches(of: Self.marksPerCall)
            .inTurn { [server] in server.apply(batch.change, to: $0) }
            .record { [self] in
                report.sentMarks += batch.itemIDs.count
                return ledger.confirm(batch)
            }
            .recover(from: [.refused, .fault]) { [self] refusal in
                refusedChanges.insert(batch.change)
                return .just(remember(refusal))
            }
    }

    // MARK: Sending feeds

    private func send(_ work: FeedWork, round: Int) -> Step<Void> {
        guard !work.isEmpty, round <= Self.roundLimit else { return .just(()) }
        return Array(work.uploads.enumerated())
            .inTurn { [self] index, feed in
                show(.uploading(done: index, total: work.uploads.count))
                return upload(feed)
            }
            .then { [self] in send(work.edits) }
            .then(listFeeds)
            .then { [self] in send($0, round: round + 1) }
    }

    /// Emits the edits that the server has dealt with, by taking them or not. One that it failed at goes on waiting.
    private func send(_ edits: [FeedWork.Edit]) -> Step<[FeedWork.Edit]> {
        var sent: [FeedWork.Edit] = []
        return edits.inTurn { [self] edit in
            server.apply(edit)
                .recover(from: [.refused]) { _ in .just(()) }
                .map { sent.append(edit) }
                .recover(from: [.fault]) { .just(self.remember($0)) }
        }
        .map { sent }
    }

    private func listFeeds(after sent: [FeedWork.Edit]) -> Step<FeedWork> {
        server.feeds()
            .then { [self] feeds in sent.filter { $0.isIgnored(by: feeds) }.inTurn(noteIgnored).map { feeds } }
            .record { [ledger] in ledger.merge($0, after: sent) }
    }

    private func upload(_ feed: FeedWork.Upload) -> Step<Void> {
        server.subscribe(to: feed)
            .record { [self] serverID in
                report.uploadedFeeds += 1
                return ledger.confirm(feed, as: serverID)
            }
            .recover(from: [.refused, .fault]) { [ledger] in ledger.keepLocal(feed, because: $0.message).step }
    }

    private func noteIgnored(_ edit: FeedWork.Edit) -> Step<Void> {
        switch edit.change {
        case .rename:
            ledger.add(note: "\(account.name) does not let newsreel rename feeds. Your names stay on this machine.")
                .step
        case .move:
            ledger.add(
                note: "\(account.name) does not let newsreel make folders or move feeds. Yours stay on this machine."
            ).step
        case .remove:
            .just(remember(SyncFailure(.refused, "\(account.name) did not remove a feed. Remove it on its own site.")))
        }
    }

    // MARK: Fetching items

    private func pull() -> Step<Void> {
        show(.listing)
        isPullWhole = true
        return ItemLister(server: server, ledger: ledger, glimpse: fetch).doubtfulIDs()
            .then { [self] ids in
                Array(ids.batches(of: Self.itemsPerCall).enumerated()).inTurn { [self] index, batch in
                    show(.fetching(done: index * Self.itemsPerCall, total: ids.count))
                    return fetch(batch).then(sendMarks)
                }
            }
            .then { [self] in isPullWhole ? ledger.finishPull().step : .just(()) }
            .then(sendMarks)
    }

    /// A batch that the server fails at holds up no other.
    private func fetch(_ ids: [String]) -> Step<Void> {
        guard !ids.isEmpty else { return .just(()) }
        return server.items(withIDs: ids)
            .record { [ledger] in ledger.store($0, askedFor: ids) }
            .map { [self] in report.newArticles += $0 }
            .recover(from: [.refused, .fault]) { [self] failure in
                isPullWhole = false
                return .just(remember(failure))
            }
    }
}
