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
        let container = try context.makeContainer()
        let subscriptions = container.subscriptions
        return context.fillSample(container)
            .flatMap { subscriptions.findOnlyFollowed(matching: typed) }
            .flatMap { feed in subscriptions.remove(feed.address).mapError(Failure.init).map { _ in feed } }
            .finish { feed throws(Failure) in
                try Console.print("Stopped following \(feed.label).\n")
                guard let name = feed.address.programFeedName else { return }
                Console.warn(["It comes back for as long as the settings have [feed \(name)]."])
            }
    }
}

extension Parameter {
    fileprivate static let address: Parameter = .required("URL", .text, "The feed's address, or what was given to add")
}
