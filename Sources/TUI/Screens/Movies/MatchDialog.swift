import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// Asks which of a provider's movies an imported row is.
@MainActor
struct MatchDialog: DialogPresenter {
    let viewModel: MatchViewModel
    let router: Router

    var title: String { "Which is \(viewModel.entry.movie.fullTitle)?" }
    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if let error = viewModel.error {
            prose.add(error, now: frame.now)
        } else if viewModel.isLoading {
            prose.add(frame.makeSpinner() + Line(" Searching"))
        }
        return prose
    }

    var items: [DialogItem] {
        guard viewModel.answer != nil else { return [] }
        let found = viewModel.candidates.map { movie in
            let title = [Line(movie.title, style: .bold), movie.shortFacts].dotted
            return item(id: movie.id, title, detail: movie.synopsis, choosing: movie)
        }
        return found + [
            item(id: "", Line("None of these"), detail: "Keep the title and the year alone.", choosing: nil)
        ]
    }

    private func item(id: String, _ title: Line, detail: String?, choosing movie: Movie?) -> DialogItem {
        DialogItem(id: id, title: title, detail: detail.map { Line($0, style: .dim) }) { command in
            guard command == .open else { return nil }
            return Action("choose") {
                router.go(to: .closeDialog)
                viewModel.choose(movie)
            }
        }
    }
}
