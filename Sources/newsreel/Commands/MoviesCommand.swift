import Feeds
import Foundation
import Reactive
import ViewModels

extension Command {
    static let movies: Command = Command(
        name: "movies",
        summary: "List movies, or search them by title",
        parameters: [.list, .search] + Parameter.listing,
        examples: ["top-rated --limit 50", "--search lighthouse --json"],
        run: listMovies
    )

    @MainActor
    private static func listMovies(_ context: Context) throws(Failure) -> AnyPublisher<Ending, Never> {
        let services = try context.services()
        let list = services.movieProvider.lists.first { $0.id == context.invocation[.list] }
        let model = services.movies(list, query: context.invocation[.search] ?? "")
        return Listing(context, of: "movies", chosenBy: .list).print(model)
    }
}

extension Parameter {
    fileprivate static let list: Parameter = .operand(
        "LIST", .oneOf(["now-playing", "popular", "upcoming", "top-rated"]), "Which movies")
}

extension Movie: Record {
    var json: JSONObject { ["title": title, "year": year, "rating": rating] }

    var columns: [String?] { [title, year?.description, roundedRating, link?.text] }

    func card(now: Date) -> Card {
        let kinds = genres.isEmpty ? nil : genres.joined(separator: ", ")
        return Card(title: title, facts: [year?.description, roundedRating.map { "\($0)/10" }, kinds], link: link)
    }

    private var roundedRating: String? {
        rating.map { (($0 * 10).rounded() / 10).description }
    }
}
