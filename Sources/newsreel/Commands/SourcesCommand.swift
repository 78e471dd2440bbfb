import Feeds
import FoundationEssentials
import Library
import Reactive
import Search
import ViewModels

extension Command {
    static let sources: Command = Command(
        name: "sources",
        summary: "List a country's publishers, or your subscriptions",
        parameters: [.country, .following, .search] + Parameter.listing,
        alternatives: [.country, .following],
        examples: ["--country gb", "--search times --json"],
        run: listSources
    )

    @MainActor
    private static func listSources(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let invocation = context.invocation
        let container = try context.makeContainer()
        let printer = context.makePrinter(of: "sources", chosenBy: .country)
        let query = invocation[.search] ?? ""
        guard invocation.has(.following) else {
            let country = invocation[.country] ?? container.configuration.region.country
            return printer.print(container.makeSources(.country(country), query: query))
        }
        let search = SearchText(query)
        let followed = context.prepareArticles(in: container).flatMap { container.subscriptions.followedFeeds() }
        let records = followed.mapError(Failure.init).map { feeds in
            let records = FollowedFeed.records(of: feeds, in: container.configuration.catalogue)
            let found = records.filter { search.isEmpty || search.matches($0.searchableText) }
            return Array(found.prefix(printer.limit ?? found.count))
        }
        return printer.print(stored: records)
    }
}

extension Parameter {
    fileprivate static let country: Parameter = .option(
        "--country", "CC", .country, "A two-letter code, for a country other than yours")
    fileprivate static let following: Parameter = .flag("--following", "Your subscriptions")
}

extension SourceRow: Record {
    var json: JSONObject { ["id": id, "name": source.name, "url": url?.text] }

    var columns: [String?] { [id, source.name, url?.text] }

    func card(now: Date) -> Card {
        Card(
            title: source.name, facts: [id == url?.text ? nil : id, source.category?.rawValue] + folderNames, link: url)
    }

    private var url: WebAddress? { isFollowed ? source.feed : source.link }
}
