import Feeds
import Library

/// What the status line says of the account.
@MainActor
struct SyncStatus {
    let state: AccountState?

    var problem: String? {
        guard let state else { return nil }
        if state.held.count > 0 { return "Remove \(state.held.count.counting("feed"))?" }
        return state.failure == nil ? nil : "Sync failed"
    }

    var waiting: String? {
        state.flatMap { $0.waitingCount > 0 ? "\($0.waitingCount.grouped) to send" : nil }
    }

    /// When the list was updated and when the account was synced, which is one thing to say if they are the same.
    func ages(updated: String?, on frame: inout Frame) -> String? {
        guard let synced = state?.lastSync.map({ frame.describeAge(of: $0) }) else {
            return updated.map { "Updated \($0)" }
        }
        guard let updated, updated != synced else { return "Synced \(synced)" }
        return "Updated \(updated) · synced \(synced)"
    }
}
