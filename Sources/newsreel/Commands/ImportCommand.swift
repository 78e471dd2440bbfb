import Feeds
import FoundationEssentials
import Reactive

extension Command {
    static let `import`: Command = Command(
        name: "import",
        summary: "Follow the feeds in an OPML, newsboat urls or YouTube Takeout file",
        parameters: [.list],
        examples: ["subscriptions.opml", "~/.newsboat/urls"],
        run: importFeeds
    )

    @MainActor
    private static func importFeeds(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let path = context.invocation[.list] else { throw .usage("Name a file to import.", of: .import) }
        let list = try subscriptions(at: path)
        if !list.skipped.isEmpty {
            Console.warn(["Left out of \(path):"] + list.skipped.map(explanation))
        }
        guard !list.feeds.isEmpty else { throw Failure(["\(path) lists no feed that can be followed."]) }

        return try context.makeContainer().subscriptions.add(list.feeds)
            .mapError(Failure.init)
            .finish { followed throws(Failure) in
                let known = list.feeds.count - followed.added
                let summary =
                    "Added \(followed.added.counting("feed"))" + (known > 0 ? ", and had \(known) already" : "")
                try Console.print(summary + (followed.added > 0 ? ". To fetch now: newsreel refresh\n" : ".\n"))
            }
    }

    private static func subscriptions(at path: String) throws(Failure) -> SubscriptionList {
        let data = try Data(file: path, limit: FeedParser.sizeLimit)
        do {
            return try SubscriptionList(data: data)
        } catch {
            throw Failure(["\(path) cannot be imported.", error.message])
        }
    }

    private static func explanation(of entry: SubscriptionList.Skipped) -> String {
        let place = entry.line.map { "Line \($0)" } ?? "An entry"
        return "\(place), because \(entry.reason): \(entry.text)"
    }
}

extension Parameter {
    fileprivate static let list: Parameter = .required("FILE", .file, "The list of feeds, or - for standard input")
}
