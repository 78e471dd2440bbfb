import Feeds
import Library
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
        let container = try context.makeContainer()
        let followed = context.fillSample(container).flatMap { container.subscriptions.followedFeeds() }
        return followed.mapError(Failure.init).finish { feeds throws(Failure) in
            let exported = feeds.filter { $0.address.programFeedName == nil }.map(\.exported)
            if exported.count < feeds.count { Console.warn(["Feeds from programs stay in the settings."]) }
            try Console.print(SubscriptionList(feeds: exported).opml)
            let privateCount = exported.count { $0.address.login != nil }
            if privateCount > 0 {
                Console.warn([
                    "The list holds the password of \(privateCount.counting("feed")). Keep it where only you can read it."
                ])
            }
            if feeds.isEmpty { Console.warn(["No feed is followed yet."]) }
        }
    }
}
