import Library
import Providers
import Reactive
import ViewModels

/// One search over the key commands and everything that is stored.
@MainActor
struct EverythingDialog: DialogPresenter {
    /// A key command as it would act on the screen beneath.
    struct Shortcut {
        var name: String
        var key: String
        var action: Action
    }

    let title: String = "Search everything"
    let placeholder: String? = "A command, a story, a source, a movie or a place"
    let viewModel: EverythingViewModel
    let shortcuts: [Shortcut]
    let router: Router

    var changes: AnyPublisher<Void, Never> { viewModel.changes }
    var fixedHeight: Int? { 20 }

    func textChanged(to text: String) {
        viewModel.query = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if items.isEmpty { prose.add(Line("Nothing stored matches “\(viewModel.query)”.", style: .dim)) }
        return prose
    }

    var items: [DialogItem] {
        let results = viewModel.results
        let commands = shortcuts.filter { results.commandNames.contains($0.name) }.map { shortcut in
            item("Command", id: shortcut.name, shortcut.name, note: shortcut.key, action: shortcut.action)
        }
        let places = results.places.map { place in
            let surroundings = place.surroundings.joined(separator: ", ")
            return item(
                "Place", id: place.id, place.name, note: surroundings, action: router.action(to: .forecast(place)))
        }
        let sources = results.sources.map { row in
            item(
                row.isFolder ? "Folder" : "Source", id: row.id, row.source.name, note: row.source.link?.host,
                action: router.action(to: .source(row)))
        }
        let movies = results.movies.map { movie in
            item(
                "Movie", id: movie.id, movie.title, note: movie.year.map(String.init),
                action: router.action(to: .movie(movie)))
        }
        return commands + places + sources + movies + results.articles.map(item(for:story:))
    }

    private func item(for row: ArticleRow, story: Story?) -> DialogItem {
        let article = row.article
        guard let story else {
            let read = router.action(to: .article(row, in: nil))
            return item("Story", id: row.id, article.title, note: article.source, action: read)
        }
        return item("Thread", id: row.id, article.title, note: story.domain, action: router.action(to: .thread(story)))
    }

    private func item(_ kind: String, id: String, _ name: String, note: String?, action: Action) -> DialogItem {
        let title =
            Line(kind, style: .hue(of: kind)).padded(to: 9) + Line(name).highlighting(viewModel.results.search)
            + Line("  \(note ?? "")", style: .dim)
        let open = Action("open") {
            router.go(to: .closeDialog)
            action.perform()
        }
        return DialogItem(id: "\(kind) \(id)", title: title) { $0 == .open ? open : nil }
    }
}
