import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// A person's page, or the movies that are like another: a heading over a list.
@MainActor
struct RelatedMoviesPresenter: MovieListPresenter {
    private static let shortBiography: Int = 3
    private static let widestBiography: Int = 110

    let viewModel: RelatedMoviesViewModel
    let router: Router

    var wording: ListWording {
        let absence = viewModel.isComplete ? "No titles are listed." : "This needs a TMDb key, which is free."
        return ListWording(
            singular: "title", plural: "titles", searchPrompt: "Search or filter these",
            whenEmpty: (
                absence, viewModel.isComplete ? "Press \(.back) to go back." : "Press \(.enterKey) to paste one."
            ),
            note: viewModel.rows.isEmpty && viewModel.search.isEmpty ? nil : caveat)
    }

    func title(of subject: RelatedMoviesViewModel.Subject) -> String {
        switch subject {
        case .person(let person): person.name
        case .similar(let movie): "Similar to \(movie.fullTitle)"
        }
    }

    func header(width: Int) -> Prose? {
        var prose = Prose(width: viewModel.showsWholeBiography ? width : min(width, Self.widestBiography))
        let life = viewModel.filmography.map(life) ?? ""
        prose.add([Line(title(of: viewModel.choice), style: .bold), Line(life, style: .dim)].dotted, limit: 2)
        if let biography = viewModel.filmography?.biography {
            prose.add(Line(biography), limit: viewModel.showsWholeBiography ? .max : Self.shortBiography)
        }
        return prose
    }

    private func life(of person: Filmography) -> String {
        let birth = [person.birthday?.writtenDay, person.birthplace.map { "in \($0)" }].compactMap(\.self)
        return [
            birth.isEmpty ? nil : "born " + birth.joined(separator: " "),
            person.deathday.map { "died \($0.writtenDay)" },
        ]
        .dotted
    }

    func headings(height: Int, now: Date) -> [String?] {
        viewModel.filter.sort == nil ? viewModel.rows.map { viewModel.credit(for: $0)?.department } : []
    }

    /// A heading has said that a director directs.
    func remark(on movie: Movie) -> String? {
        viewModel.credit(for: movie)?.role.flatMap { $0 == "Director" && viewModel.filter.sort == nil ? nil : $0 }
    }

    func action(for command: KeyCommand, on movie: Movie?) -> Action? {
        guard command == .toggleGroup, viewModel.filmography?.biography != nil else {
            return listAction(for: command, on: movie)
        }
        return Action(help: "more or less biography") { viewModel.showsWholeBiography.toggle() }
    }
}
