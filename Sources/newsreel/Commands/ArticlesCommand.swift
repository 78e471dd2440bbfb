import Feeds
import Foundation
import Reactive
import ViewModels

extension Command {
    static let articles: Command = Command(
        name: "articles",
        summary: "List headlines, or search the news",
        parameters: [.category, .source, .search] + Parameter.listing,
        alternatives: [.category, .source],
        examples: ["--category science --limit 5", "--search 'night ferry' --json"],
        run: listArticles
    )

    @MainActor
    private static func listArticles(_ context: Context) throws(Failure) -> AnyPublisher<Ending, Never> {
        let invocation = context.invocation
        let category = invocation[.category].flatMap(NewsCategory.init(rawValue:)) ?? .general
        let section: NewsList.Section = invocation[.source].map { .source(id: $0) } ?? .category(category)
        let model = try context.services().news(section, query: invocation[.search] ?? "")
        return Listing(context, of: "articles", chosenBy: .category).print(model)
    }
}

extension Parameter {
    /// `top` is the application's name for `general`.
    fileprivate static let category: Parameter = .option(
        "--category", "NAME", .oneOf(["top"] + NewsCategory.allCases.map(\.rawValue)), "The section")
    fileprivate static let source: Parameter = .option(
        "--source", "ID", .text, "One publisher, by the id that newsreel sources gives")
}

extension Article: Record {
    var json: JSONObject {
        [
            "title": title, "link": link?.text, "source": source, "date": date?.iso8601, "summary": summary,
            "read": false, "saved": false,
        ]
    }

    var columns: [String?] { [date?.iso8601, source, title, link?.text] }

    func card(now: Date) -> Card {
        Card(title: title, facts: [source, date?.age(at: now)], link: link)
    }
}
