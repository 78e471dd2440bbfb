import Feeds
import Library
import Reactive
import ViewModels

extension SubscriptionStore {
    /// Finds the one subscription that a typed address means, and fails if there is none or several.
    func findOnlyFollowed(matching typed: String) -> AnyPublisher<ListedFeed, Failure> {
        findFollowed(matching: typed).mapError(Failure.init).flatMap { Self.only(of: $0, typed: typed).publisher }
    }

    private static func only(of matches: [ListedFeed], typed: String) -> Result<ListedFeed, Failure> {
        guard let feed = matches.first else {
            return .failure(Failure(["\(typed) is not followed.", "newsreel export lists the feeds that are."]))
        }
        guard matches.count == 1 else {
            let question = "\(typed) could mean \(matches.count) feeds. Give the address of one:"
            return .failure(Failure([question] + matches.map(\.label)))
        }
        return .success(feed)
    }
}

extension FeedEditStore {
    /// Emits the feed as it is after the changes, and fails if they are refused.
    func change(_ feedID: FeedID, by changes: [FeedChange]) -> AnyPublisher<StoredFeed, Failure> {
        apply(changes, to: feedID).mapError(Failure.init).flatMap { outcome in
            outcome.mapError { Failure([$0.message, "Nothing has been changed."]) }.publisher
        }
    }
}
