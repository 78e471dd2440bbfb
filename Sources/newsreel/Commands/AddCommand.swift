import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let add: Command = Command(
        name: "add",
        summary: "Follow a feed, or the feed that a page names",
        parameters: [.address],
        examples: ["example.org", "https://example.org/blog/atom.xml"],
        run: addFeed
    )

    @MainActor
    private static func addFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.address] else { throw .usage("Name a feed or a home page.", of: .add) }
        guard !context.isOffline else {
            throw Failure(["\(typed) was not fetched, because of --offline.", "newsreel import needs no network."])
        }
        let services = try context.services()
        let library = services.library
        let refresher = services.refresher
        return services.feedFinder.find(typed)
            .mapError { Failure(["\(typed) could not be added.", $0.message ?? $0.cause]) }
            .flatMap { feed in library.follow(discovered: feed).mapError(Failure.init) }
            .flatMap { followed in
                refresher.refresh([ListedFeed(address: followed.feed.address)], freshness: .latest)
                    .map { (followed.feed, followed.isNew, $0) }
            }
            .ending { feed, isNew, report throws(Failure) in
                let state = isNew ? "Following" : "Already following"
                try Console.print("\(state) \(feed.label): \(report.newArticles.counting("new article")).\n")
                if let cause = report.libraryError?.message ?? report.failures.first.map({ $0.message ?? $0.cause }) {
                    Console.warn(["Its articles are left for the next refresh.", cause])
                }
            }
    }
}

extension Parameter {
    fileprivate static let address: Parameter = .required(
        "URL", .text, "A feed or a home page, with or without https://")
}
