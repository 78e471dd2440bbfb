import Feeds

/// What came of one sync.
package struct SyncReport: Equatable, Sendable {
    package var newArticles: Int = 0
    package var sentMarks: Int = 0
    package var uploadedFeeds: Int = 0
    /// What the user has not been told before of things that the server cannot hold.
    package var notes: [String] = []
    package var failure: SyncFailure?
}

/// What a sync is doing.
package enum SyncProgress: Equatable, Sendable {
    /// Only what was waiting is being sent, which is not worth showing.
    case sending
    case listing
    case fetching(done: Int, total: Int)
    case uploading(done: Int, total: Int)

    package var words: String? {
        switch self {
        case .sending: nil
        case .listing: "Syncing"
        case .fetching(let done, let total): "Syncing \(done.grouped)/\(total.grouped)"
        case .uploading(let done, let total): "Uploading feeds \(done.grouped)/\(total.grouped)"
        }
    }
}
