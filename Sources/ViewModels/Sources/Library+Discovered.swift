import Feeds
import Library
import Reactive

extension Library {
    /// Follows a feed that was found and not imported. Another spelling of a followed address, such as its http twin,
    /// makes no second subscription.
    package func follow(
        discovered feed: ListedFeed
    ) -> AnyPublisher<(feed: ListedFeed, isNew: Bool, undo: Undo), LibraryError> {
        feeds().flatMap { [self] stored in
            var feed = feed
            feed.address =
                stored.first { $0.isFollowed && $0.address.identity == feed.address.identity }?.address ?? feed.address
            // No title is stored, so that the name follows the publisher's.
            return follow([ListedFeed(address: feed.address, site: feed.site)])
                .map { [feed] in (feed: feed, isNew: $0.added > 0, undo: $0.undo) }
        }
    }
}
