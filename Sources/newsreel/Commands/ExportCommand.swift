import Feeds
import Reactive

extension Command {
    static let export: Command = Command(
        name: "export",
        summary: "Print the followed feeds as OPML",
        parameters: [],
        examples: ["> subscriptions.opml"],
        run: exportFeeds
    )

    @MainActor
    private static func exportFeeds(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        try context.makeContainer().subscriptions.followedFeeds().mapError(Failure.init).finish {
            feeds throws(Failure) in
            try Console.print(SubscriptionList(feeds: feeds.map(\.listed)).opml)
            if feeds.isEmpty { Console.warn(["No feed is followed yet."]) }
        }
    }
}
