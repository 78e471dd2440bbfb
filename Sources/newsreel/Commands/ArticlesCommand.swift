import Feeds
import Library
import Providers
import Reactive
import Search
import ViewModels

extension Command {
    static let articles: Command = Command(
        name: "articles",
        summary: "List headlines, or search the news",
        parameters: [.category, .source, .following, .saved, .search, .query, .unread, .oldestFirst]
            + [.count, .body, .json, .markdown, .limit],
        alternatives: [.category, .source, .following, .saved],
        opposites: [[.json, .markdown]],
        examples: [
            "--category science --limit 5", "--search 'night ferry' --json",
            "--query 'folder:local is:unread since:2d' --oldest-first", "--following --unread --count",
            "--saved --body --markdown",
        ],
        run: listArticles
    )

    @MainActor
    private static func listArticles(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let container = try context.makeContainer()
        let listing = try list(from: container, context: context)
        let isStored = storedScope(for: context.invocation) != nil
        return (isStored ? context.prepareArticles(in: container) : container.mutes.liftExpired()).flatMap { listing }
    }

    @MainActor
    private static func list(from container: AppContainer, context: Context) throws(Failure) -> AnyPublisher<
        ExitStatus, Never
    > {
        let invocation = context.invocation
        let query = Query(invocation[.query] ?? "")
        if let mistake = query.mistake { Console.warn([mistake.message]) }
        let options = ArticleListingViewModel.Options(
            query: query, isUnreadOnly: invocation.has(.unread),
            order: invocation.has(.oldestFirst) ? .oldestFirst : .newestFirst)
        let search = invocation[.search] ?? ""
        let printer = context.makePrinter(of: "articles", chosenBy: .category)
        let (exporter, withText) = (container.makeExporter(), invocation.has(.body))

        if let filter = storedScope(for: invocation).map({ options.filter(of: $0, search: SearchText(search)) }) {
            if invocation.has(.count) {
                let count = container.configuration.library.count(matching: filter)
                return printer.printCount(count.map(\.total).mapError(Failure.init))
            }
            let records = exporter.records(matching: filter, limit: printer.limit, withText: withText)
            return printer.print(stored: records.mapError(Failure.init))
        }
        let list = container.makeArticleListing(
            of: try section(for: invocation, in: container.news), search: search, options: options)
        if invocation.has(.count) { return printer.printCount(of: list) }
        return printer.print(list) { exporter.records(of: $0, withText: withText).mapError(Failure.init) }
    }

    /// The scope of a list that the library alone can give. A query with no section and no search is of everything.
    private static func storedScope(for invocation: Invocation) -> ArticleFilter.Scope? {
        if invocation.has(.following) { return .following }
        if invocation.has(.saved) { return .saved }
        let isFetched = [.category, .source, .search].contains(where: invocation.has)
        return invocation.has(.query) && !isFetched ? .everything : nil
    }

    @MainActor
    private static func section(for invocation: Invocation, in news: NewsStore) throws(Failure) -> NewsSection {
        guard let id = invocation[.source] else {
            return .category(invocation[.category].flatMap(NewsCategory.init(rawValue:)) ?? .general)
        }
        guard let section = news.section(forSource: id) else {
            throw Failure(["No source has the id \"\(id)\".", "See newsreel sources for the ids."])
        }
        return section
    }
}

extension Parameter {
    /// `top` is the application's name for `general`.
    fileprivate static let category: Parameter = .option(
        "--category", "NAME", .oneOf(["top"] + NewsCategory.allCases.map(\.rawValue)), "The section")
    fileprivate static let source: Parameter = .option(
        "--source", "ID", .text, "One publisher, by the id that newsreel sources gives")
    fileprivate static let following: Parameter = .flag("--following", "What is stored of your subscriptions")
    fileprivate static let saved: Parameter = .flag("--saved", "What you have saved")
    fileprivate static let unread: Parameter = .flag("--unread", "Leave out what you have read")
    fileprivate static let oldestFirst: Parameter = .flag("--oldest-first", "Begin with the oldest")
    fileprivate static let count: Parameter = .flag("--count", "Print only how many there are")
}
