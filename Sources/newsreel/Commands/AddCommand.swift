import Feeds
import Library
import Reactive

extension Command {
    static let add: Command = Command(
        name: "add",
        summary: "Follow a feed, or the feed that a page names",
        parameters: [.address],
        examples: ["example.org", "https://example.org/blog/atom.xml"],
        run: addFeed
    )

    @MainActor
    private static func addFeed(_ context: Context) throws(Failure) -> AnyPublisher<Ending, Never> {
        guard let typed = context.invocation[.address] else { throw .usage("Name a feed or a home page.", of: .add) }
        guard !context.isOffline else {
            throw Failure(["\(typed) was not fetched, because of --offline.", "newsreel import needs no network."])
        }
        let library = context.library()
        let refresher = try context.refresher(for: library)
        return try context.feedFinder().find(typed)
            .mapError { Failure(["\(typed) could not be added.", $0.message ?? $0.cause]) }
            .flatMap { feed in follow(feed, in: library) }
            .flatMap { feed, isNew in
                refresher.refresh([ListedFeed(address: feed.address)], freshness: .latest).map { (feed, isNew, $0) }
            }
            .ending { feed, isNew, report throws(Failure) in
                let state = isNew ? "Following" : "Already following"
                try Console.print("\(state) \(feed.label): \(report.newArticles.counting("new article")).\n")
                if let cause = report.libraryError?.message ?? report.failures.first.map({ $0.message ?? $0.cause }) {
                    Console.warn(["Its articles are left for the next refresh.", cause])
                }
            }
    }

    /// Another spelling of a followed feed's address, such as its http twin, does not make a second subscription.
    @MainActor
    private static func follow(_ feed: ListedFeed, in library: Library) -> AnyPublisher<(ListedFeed, Bool), Failure> {
        library.subscriptions()
            .flatMap { followed in
                let known = followed.first { $0.address.identity == feed.address.identity }
                // No title is stored, so that the name follows the publisher's.
                let subscription = ListedFeed(address: known?.address ?? feed.address, site: feed.site)
                return library.follow([subscription]).mapError(Failure.init).map { (known ?? feed, $0.added > 0) }
            }
    }
}

extension Parameter {
    fileprivate static let address: Parameter = .operand(
        "URL", .text, "A feed or a home page, with or without https://")
}
