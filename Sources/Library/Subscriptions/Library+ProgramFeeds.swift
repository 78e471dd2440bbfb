import Feeds
import Reactive

extension Library {
    /// Follows those of the feeds that are not followed yet. Each goes by its name in the settings until it gives a
    /// title of its own.
    func follow(programs: [ProgramFeed]) -> Call<Void> {
        let nothing = Just(()).setFailureType(to: LibraryError.self)
        guard !programs.isEmpty else { return nothing }
        let feeds = programs.map { (address: $0.address, name: $0.name) }
        let unfollowed = read(on: writer) { database in
            try feeds.filter { try !SubscriptionTable(database: database).read(FeedID($0.address)).isFollowed }
        }
        return unfollowed.flatMap { [self] feeds -> Call<Void> in
            guard !feeds.isEmpty else { return nothing }
            return change { database, _ in
                for (address, name) in feeds {
                    _ = try SubscriptionTable(database: database).follow([ListedFeed(address: address)])
                    let id = try FeedTable(database: database).rowID(for: FeedID(address))
                    try database.run("UPDATE feeds SET own_title = coalesce(own_title, \(name)) WHERE id = \(id)")
                }
            }
        }
    }
}
