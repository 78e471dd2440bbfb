import Feeds
import Reactive

extension Command {
    static let remove: Command = Command(
        name: "remove",
        summary: "Stop following a feed",
        parameters: [.address],
        examples: ["example.org", "https://example.org/blog/atom.xml"],
        run: removeFeed
    )

    @MainActor
    private static func removeFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.address] else { throw .usage("Name a feed or its site.", of: .remove) }
        let subscriptions = try context.makeContainer().subscriptions
        return subscriptions.findFollowed(matching: typed)
            .mapError(Failure.init)
            .flatMap { matches in only(of: matches, typed: typed).publisher }
            .flatMap { feed in subscriptions.remove(feed.address).mapError(Failure.init).map { _ in feed } }
            .finish { feed throws(Failure) in try Console.print("Stopped following \(feed.label).\n") }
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

extension Parameter {
    fileprivate static let address: Parameter = .required("URL", .text, "The feed's address, or what was given to add")
}
