import Desktop
import Feeds
import Providers
import Reactive
import ViewModels

/// Each tab's stack of screens, and the overlay above them.
@MainActor
final class Navigator: ObservableObject {
    private struct Stack {
        let tab: OpenTab
        let root: any Screen
        var opened: [any Screen] = []
    }

    /// The screen on top of the current tab.
    @Published private(set) var screen: (any Screen)?
    @Published var overlay: (any Screen)?

    /// A lookup that will open a screen. It is given up if the user goes elsewhere first.
    var pendingScreen: AnyCancellable?

    let app: AppViewModel
    let keymap: Keymap
    private let browser: Browser
    private let terminal: any Terminal
    private var stacks: [Tab: Stack] = [:]
    private var subscriptions: Set<AnyCancellable> = []

    init(app: AppViewModel, keymap: Keymap, browser: Browser, terminal: any Terminal) {
        self.app = app
        self.keymap = keymap
        self.browser = browser
        self.terminal = terminal
        app.$current.sink { [weak self] in self?.show($0) }.store(in: &subscriptions)
        app.losses.sink { [weak self] in self?.overlay = Dialog(LossDialog(loss: $0)) }.store(in: &subscriptions)
    }

    var context: ScreenContext { ScreenContext(services: app.current.services, navigator: self) }
    var links: LinkOpener { LinkOpener(browser: browser, terminal: terminal, services: app.current.services) }

    /// The screen that gets the keys.
    var front: (any Screen)? { overlay ?? screen }
    var canGoBack: Bool { overlay != nil || stacks[app.tab]?.opened.isEmpty == false }

    func push(_ screen: any Screen) {
        stacks[app.tab]?.opened.append(screen)
        showTop()
    }

    /// Puts a screen in the place of the one on top.
    func replace(with screen: any Screen) {
        _ = stacks[app.tab]?.opened.popLast()
        push(screen)
    }

    func searchNews(for text: String) {
        stacks[.news]?.opened = []
        app.searchNews(for: text)
    }

    func goBack() {
        if overlay != nil {
            overlay = nil
        } else {
            _ = stacks[app.tab]?.opened.popLast()
            showTop()
        }
    }

    private func show(_ tab: OpenTab) {
        if stacks[app.tab]?.tab !== tab {
            stacks[app.tab] = Stack(tab: tab, root: rootScreen(of: tab))
        }
        showTop()
    }

    private func showTop() {
        pendingScreen = nil
        screen = stacks[app.tab].map { $0.opened.last ?? $0.root }
    }

    private func rootScreen(of tab: OpenTab) -> any Screen {
        let context = ScreenContext(services: tab.services, navigator: self)
        return switch tab.model {
        case .news(let model): ListScreen(ArticlesPresenter(model: model, context: context))
        case .sources(let model): ListScreen(SourcesPresenter(model: model, context: context))
        case .hackerNews(let model): ListScreen(HackerNewsPresenter(model: model, context: context))
        case .movies(let model): ListScreen(MoviesPresenter(model: model, context: context))
        case .weather(let model): ListScreen(WeatherPresenter(weather: model, context: context))
        case .photos(let model): ListScreen(PhotosPresenter(model: model, context: context))
        case .game(let model): GameScreen(model: model, context: context)
        }
    }
}
