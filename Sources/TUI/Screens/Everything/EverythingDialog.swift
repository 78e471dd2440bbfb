import Feeds
import Library
import Providers
import Reactive
import ViewModels

/// One search over the application's commands and everything that is stored.
@MainActor
struct EverythingDialog: DialogPresenter {
    /// A command as it would act on the screen beneath.
    struct Shortcut {
        var name: String
        var key: String
        var action: Action
    }

    let title: String = "Search everything"
    let placeholder: String? = "A command, a story, a source, a movie or a place"
    private let shortcuts: [Shortcut]
    private let model: EverythingViewModel
    private let context: ScreenContext

    init(shortcuts: [Shortcut], context: ScreenContext) {
        self.shortcuts = shortcuts
        self.context = context
        model = EverythingViewModel(services: context.services, app: context.navigator.app)
    }

    var changes: AnyPublisher<Void, Never> { model.changes }
    var fixedHeight: Int? { 20 }

    func textChanged(to text: String) {
        model.query = text
    }

    func message(width: Int, on frame: inout Frame) -> Prose {
        var prose = Prose(width: width)
        if items(for: model.query).isEmpty { prose.add(Line("Nothing stored matches “\(model.query)”.", style: .dim)) }
        return prose
    }

    func items(for text: String) -> [DialogItem] {
        let results = model.results
        let commands = shortcuts.filter { results.search.isEmpty || results.search.matches($0.name) }.map {
            item("Command", id: $0.name, $0.name, note: $0.key, perform: $0.action.perform)
        }
        let sources = results.sources.map { row in
            item(row.isFolder ? "Folder" : "Source", id: row.id, row.source.name, note: row.source.link?.host) {
                context.open(row)
            }
        }
        let movies = results.movies.map { movie in
            item("Movie", id: movie.id, movie.title, note: movie.year.map(String.init)) {
                context.navigator.push(MovieDetailsScreen(movie, context: context))
            }
        }
        let places = results.places.map { place in
            item("Place", id: place.id, place.name, note: place.surroundings.joined(separator: ", ")) {
                context.showWeather(at: place)
            }
        }
        return commands + places + sources + movies + results.entries.map(item(for:))
    }

    private func item(for entry: ArticleRow) -> DialogItem {
        let article = entry.article
        guard let story = Story(article) else {
            return item("Story", id: entry.id, article.title, note: article.source) {
                context.navigator.push(ReaderScreen(entry, from: nil, context: context))
            }
        }
        return item("Thread", id: entry.id, article.title, note: story.domain) { context.openThread(of: story) }
    }

    private func item(
        _ kind: String, id: String, _ name: String, note: String?, perform: @escaping @MainActor () -> Void
    ) -> DialogItem {
        let title =
            Line(kind, style: .dim).padded(to: 9) + Line(name).highlighting(model.results.search)
            + Line("  \(note ?? "")", style: .dim)
        let open = Action("open") {
            context.navigator.overlay = nil
            perform()
        }
        return DialogItem(id: "\(kind) \(id)", title: title) { $0 == .open ? open : nil }
    }
}
