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
        try context.services().library.subscriptions().ending { feeds throws(Failure) in
            try Console.print(SubscriptionList(feeds: feeds).opml)
            if feeds.isEmpty { Console.warn(["No feed is followed yet."]) }
        }
    }
}
