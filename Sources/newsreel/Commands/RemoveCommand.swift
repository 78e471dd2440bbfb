import Feeds
import Library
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
        let services = try context.services()
        let library = services.library
        let finder = services.feedFinder
        return library.subscriptions()
            .flatMap { followed in matches(for: typed, among: followed, finder: finder) }
            .flatMap { matches in only(of: matches, typed: typed).publisher }
            .flatMap { feed in library.unfollow(feed.address).mapError(Failure.init).map { _ in feed } }
            .ending { feed throws(Failure) in try Console.print("Stopped following \(feed.label).\n") }
    }

    /// An address that resembles no subscription may still lead to one, as it did when it was added.
    @MainActor
    private static func matches(
        for typed: String, among followed: [ListedFeed], finder: FeedFinder
    ) -> AnyPublisher<[ListedFeed], Never> {
        let matches = TypedAddress(typed)?.matches(among: followed) ?? []
        guard matches.isEmpty, !followed.isEmpty else { return Just(matches).eraseToAnyPublisher() }
        return finder.find(typed)
            .map { found in followed.filter { $0.address.identity == found.address.identity } }
            .replaceError(with: [])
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
