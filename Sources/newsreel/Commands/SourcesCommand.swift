import Feeds
import Foundation
import Reactive
import ViewModels

extension Command {
    static let sources: Command = Command(
        name: "sources",
        summary: "List a country's publishers",
        parameters: [.country, .search] + Parameter.listing,
        examples: ["--country gb", "--search times --json"],
        run: listSources
    )

    @MainActor
    private static func listSources(_ context: Context) throws(Failure) -> AnyPublisher<Ending, Never> {
        let invocation = context.invocation
        let model = try context.services().sources(country: invocation[.country], query: invocation[.search] ?? "")
        return Listing(context, of: "sources", chosenBy: .country).print(model)
    }
}

extension Parameter {
    fileprivate static let country: Parameter = .option(
        "--country", "CC", .country, "A two-letter code, for a country other than yours")
}

extension Source: Record {
    var json: JSONObject { ["id": id, "name": name, "url": link?.text] }

    var columns: [String?] { [id, name, link?.text] }

    func card(now: Date) -> Card {
        Card(title: name, facts: [id, category?.rawValue], link: link)
    }
}
