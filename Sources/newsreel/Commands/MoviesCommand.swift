import FoundationEssentials
import Providers
import Reactive

extension Command {
    static let movies: Command = Command(
        name: "movies",
        summary: "List movies, or search them by title",
        parameters: [.list, .search] + Parameter.listing,
        examples: ["top-rated --limit 50", "--search lighthouse --json"],
        run: listMovies
    )

    @MainActor
    private static func listMovies(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let container = try context.makeContainer()
        let (provider, wanted) = (container.providers.movies, context.invocation[.list])
        let viewModel = container.makeMovies(
            wanted.map(provider.list(nearest:)), query: context.invocation[.search] ?? "")
        if let wanted, case .list(let list) = viewModel.choice, list.id != wanted {
            Console.warn(["\(provider.service.name) has no \(wanted) list, so this is its \(list.title) list."])
        }
        return context.makePrinter(of: "movies", chosenBy: .list).print(viewModel)
    }
}

extension Parameter {
    fileprivate static let list: Parameter = .operand(
        "LIST", .oneOf(["now-playing", "popular", "upcoming", "top-rated", "featured", "new"]), "Which movies")
}

extension MovieProvider {
    /// TMDb and Cinemeta have different lists, and a script should work with either.
    fileprivate func list(nearest id: String) -> MovieList {
        let counterparts = [
            "now-playing": "new", "upcoming": "new", "top-rated": "featured", "new": "now-playing",
            "featured": "top-rated",
        ]
        return lists.first { $0.id == id } ?? lists.first { $0.id == counterparts[id] } ?? lists[0]
    }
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
