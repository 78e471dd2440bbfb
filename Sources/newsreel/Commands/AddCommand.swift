import Feeds
import Library
import Reactive
import ViewModels

extension Command {
    static let add: Command = Command(
        name: "add",
        summary: "Follow a feed, or the feed that a page names",
        parameters: [.address, .folder, .title],
        examples: ["example.org", "https://example.org/blog/atom.xml --folder Local/Quay", "@ann@social.example"],
        run: addFeed
    )

    @MainActor
    private static func addFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let typed = context.invocation[.address] else { throw .usage("Name a feed or a home page.", of: .add) }
        let changes = try changes(in: context.invocation)
        guard !context.isOffline else {
            throw Failure(["\(typed) was not fetched, because of --offline.", "newsreel import needs no network."])
        }
        let container = try context.makeContainer()
        let (subscriptions, feedEdits) = (container.subscriptions, container.feedEdits)
        return subscriptions.findFeed(at: typed)
            .mapError { Failure(["\(typed) could not be added.", $0.message ?? $0.cause]) }
            .flatMap { found in subscriptions.add(found: found.feed).mapError(Failure.init).map { ($0, found) } }
            .flatMap { added, found in
                apply(changes, to: added.feed, in: feedEdits).flatMap { feed in
                    subscriptions.store(found.answer, of: feed.address).map { (feed, added.isNew, $0, found.choices) }
                }
            }
            .finish { feed, isNew, report, choices throws(Failure) in
                let state = isNew ? "Following" : "Already following"
                try Console.print("\(state) \(feed.label): \(report.newArticles.counting("new article")).\n")
                if let cause = report.libraryError?.message ?? report.failures.first.map({ $0.message ?? $0.cause }) {
                    Console.warn(["Its articles are left for the next refresh.", cause])
                }
                mention(choices.dropFirst())
            }
    }

    private static func mention(_ others: ArraySlice<FeedChoice>) {
        guard !others.isEmpty else { return }
        let labels = others.map { ListedFeed(address: $0.address.withoutLogin, title: $0.title).label }
        Console.warn(["It has \(others.count.counting("other feed")), which you can add by address:"] + labels)
    }

    private static func changes(in invocation: Invocation) throws(Failure) -> [FeedChange] {
        let titles = try invocation.read(.title, as: TypedValue.title)
        let folders = try invocation.read(.folder, as: TypedValue.folder).compactMap(\.self)
        return titles.map(FeedChange.title) + (folders.isEmpty ? [] : [.addedFolders(folders)])
    }

    /// Emits the feed under the name that it then has.
    @MainActor
    private static func apply(
        _ changes: [FeedChange], to feed: ListedFeed, in feedEdits: FeedEditStore
    ) -> AnyPublisher<ListedFeed, Failure> {
        guard !changes.isEmpty else { return Just(feed).setFailureType(to: Failure.self) }
        return feedEdits.change(FeedID(feed.address), by: changes).map { stored in
            ListedFeed(address: feed.address, title: stored.givenTitle ?? feed.title)
        }
    }
}

extension Parameter {
    fileprivate static let address: Parameter = .required(
        "URL", .text, "A feed, a home page, a channel or a podcast, or @name@host")
    fileprivate static let folder: Parameter = .option(
        "--folder", "F", .text, "Put it in this folder, such as Local or Local/Quay"
    ).repeatable
    fileprivate static let title: Parameter = .option("--title", "T", .text, "Give it this name")
}
