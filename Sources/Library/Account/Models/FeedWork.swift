import Feeds

/// What the server has yet to be told of the subscriptions.
package struct FeedWork: Sendable {
    package struct Upload: Sendable {
        package let name: String
        package let address: WebAddress
        /// The path of its first folder, which is empty for none.
        package let folder: [String]
        let feed: Int64
    }

    package struct Edit: Sendable {
        package enum Change: Equatable, Sendable {
            case rename(String)
            case move([String])
            case remove
        }

        package let serverID: String
        package let change: Change
        /// The title or the folder that the server had.
        package let before: String?
        /// How many of the user's edits this stands for. If the count has moved on, there is a newer one to send.
        let count: Int

        /// Whether a list that was fetched after the edit was sent still has the feed as it was.
        package func isIgnored(by feeds: [ServerFeed]) -> Bool {
            guard let feed = feeds.first(where: { $0.id == serverID }) else { return false }
            return switch change {
            case .rename: feed.title == before
            case .move: feed.writtenFolder == before
            case .remove: true
            }
        }
    }

    package let uploads: [Upload]
    package let edits: [Edit]

    package var isEmpty: Bool { uploads.isEmpty && edits.isEmpty }
}
