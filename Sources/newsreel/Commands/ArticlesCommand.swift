import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Search
import TUI
import ViewModels

extension Command {
    static let articles: Command = Command(
        name: "articles",
        summary: "List headlines, or search the news",
        parameters: [.category, .source, .following, .saved, .search, .query, .unread, .oldestFirst]
            + Parameter.listing,
        alternatives: [.category, .source, .following, .saved],
        examples: [
            "--category science --limit 5", "--search 'night ferry' --json",
            "--query 'folder:local is:unread since:2d' --oldest-first",
        ],
        run: listArticles
    )

    @MainActor
    private static func listArticles(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let invocation = context.invocation
        let container = try context.makeContainer()
        let query = Query(invocation[.query] ?? "")
        if let mistake = query.mistake { Console.warn([mistake.message]) }
        let options = ArticleListingViewModel.Options(
            query: query, isUnreadOnly: invocation.has(.unread),
            order: invocation.has(.oldestFirst) ? .oldestFirst : .newestFirst)
        let viewModel = container.makeArticleListing(
            of: try section(for: invocation, in: container.news), search: invocation[.search] ?? "", options: options)
        return context.makePrinter(of: "articles", chosenBy: .category).print(viewModel)
    }

    /// A query with no section and no search is of everything that is stored.
    @MainActor
    private static func section(for invocation: Invocation, in news: NewsStore) throws(Failure) -> NewsSection? {
        if invocation.has(.following) { return .following }
        if invocation.has(.saved) { return .saved }
        guard let id = invocation[.source] else {
            if invocation.has(.query), !invocation.has(.category), !invocation.has(.search) { return nil }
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
}

extension ArticleRow: Record {
    var json: JSONObject {
        [
            "title": article.title, "link": article.link?.text, "source": article.source,
            "date": article.date?.iso8601, "summary": article.summary, "read": isRead, "saved": isSaved,
        ]
    }

    var columns: [String?] { [article.date?.iso8601, article.source, article.title, article.link?.text] }

    func card(now: Date) -> Card {
        let facts = [article.source, article.date.map { Age(of: $0, at: now).long }, isSaved ? "saved" : nil]
        return Card(title: article.title, facts: facts, link: article.link)
    }
}
