import Feeds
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
    private static func addFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.address] else { throw .usage("Name a feed or a home page.", of: .add) }
        guard !context.isOffline else {
            throw Failure(["\(typed) was not fetched, because of --offline.", "newsreel import needs no network."])
        }
        let subscriptions = try context.makeContainer().subscriptions
        return subscriptions.findFeed(at: typed)
            .mapError { Failure(["\(typed) could not be added.", $0.message ?? $0.cause]) }
            .flatMap { found in subscriptions.add(found: found.feed).mapError(Failure.init).map { ($0, found.answer) } }
            .flatMap { added, answer in
                subscriptions.store(answer, of: added.feed.address).map { (added.feed, added.isNew, $0) }
            }
            .finish { feed, isNew, report throws(Failure) in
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
