import Feeds
import Library
import Reactive
import Sync
import TUI
import ViewModels

/// A sync that a command has run, and the account as that left it.
struct SyncOutcome {
    let report: SyncReport
    let state: AccountState

    /// Syncs, with a line of progress on a terminal. This emits nil if there is no account.
    @MainActor
    static func ofSync(in store: AccountStore, announcesUploads: Bool = false) -> AnyPublisher<SyncOutcome?, Never> {
        let line = ProgressLine()
        let progress = store.progress.sink { line.show($0?.words) }
        let uploads = store.uploads.filter { _ in announcesUploads }.sink { names in
            line.show(nil)
            let count = names.count.counting("feed")
            try? Console.print(
                "Uploading \(count) that the server lacks, with their marks: \(names.abridged.printable).\n")
        }
        return store.sync(.everything).flatMap { report in
            for subscription in [progress, uploads] { subscription.cancel() }
            line.show(nil)
            return store.read().replaceError(with: nil).map { state in
                report.flatMap { report in state.map { SyncOutcome(report: report, state: $0) } }
            }
        }
    }

    var summary: String {
        let uploads = report.uploadedFeeds > 0 ? ", \(report.uploadedFeeds.counting("feed")) uploaded" : ""
        let marks = report.sentMarks > 0 ? ", \(report.sentMarks.counting("mark")) sent" : ""
        return "Synced \(state.syncedFeedCount.counting("feed")) with \(state.account.name): "
            + "\(report.newArticles.counting("new article"))\(uploads)\(marks)."
    }

    /// Says what the user has to know, and fails if the sync did. Another process's sync is as good as this one's.
    func conclude(advice: [String] = []) throws(Failure) {
        if !report.notes.isEmpty { Console.warn(report.notes) }
        if !state.question.isEmpty { Console.warn(state.question) }
        guard let failure = report.failure else { return }
        guard failure.kind != .busy else { return Console.warn([failure.message]) }
        let waiting =
            state.waitingCount > 0 ? ["Waiting for the next sync: \(state.waitingCount.counting("change"))."] : []
        throw Failure(["The sync failed.", failure.message] + waiting + advice)
    }
}
