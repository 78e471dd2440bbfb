import Feeds
import FoundationEssentials
import Reactive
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
        let country = SourcesViewModel.Choice.country(invocation[.country] ?? container.configuration.region.country)
        let viewModel = container.makeSources(
            invocation.has(.following) ? .following : country, query: invocation[.search] ?? "", listsFolders: false)
        return context.makePrinter(of: "sources", chosenBy: .country).print(viewModel)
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
