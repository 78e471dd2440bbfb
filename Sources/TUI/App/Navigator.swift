import Feeds
import Providers
import Reactive
import ViewModels

/// Turns routes into screens, and keeps each tab's stack of them and the dialog above.
@MainActor
final class Navigator: ObservableObject {
    private struct Stack {
        let tab: OpenTab
        let root: any Screen
        var opened: [any Screen] = []
    }

    /// The screen on top of the current tab.
    @Published private(set) var screen: (any Screen)?
    @Published private(set) var overlay: (any Screen)?

    private let app: AppViewModel
    private let keymap: Keymap
    private let links: LinkOpener
    private let lend: UserCommandStore.Lender
    private var stacks: [Tab: Stack] = [:]
    /// A lookup that will open a screen. It is given up if the user goes elsewhere first.
    private var lookup: AnyCancellable?
    private var cancellables: Set<AnyCancellable> = []

    init(app: AppViewModel, keymap: Keymap, links: LinkOpener, lend: @escaping UserCommandStore.Lender) {
        self.app = app
        self.keymap = keymap
        self.links = links
        self.lend = lend
        app.$current.sink { [unowned self] in show($0) }.store(in: &cancellables)
        app.losses.sink { [unowned self] in present(DamagedLibraryDialog(loss: $0)) }.store(in: &cancellables)
    }

    /// The navigator owns every screen, so the router that they hold does not keep it.
    var router: Router { Router { [unowned self] in go(to: $0) } }

    /// The screen that gets the keys.
    var front: (any Screen)? { overlay ?? screen }

    var canGoBack: Bool { overlay != nil || stacks[tab]?.opened.isEmpty == false }

    private var tab: Tab { app.current.tab }
    private var container: AppContainer { app.current.container }

    func go(to route: Route) {
        switch route {
        case .back:
            goBack()
        case .closeDialog:
            overlay = nil

        case .tab(let tab):
            leaveTab()
            app.show(tab)
        case .newsSearch(let text):
            leaveTab()
            stacks[.news]?.opened = []
            app.searchNews(for: text)
        case .watch(let watch):
            leaveTab()
            stacks[.news]?.opened = []
            app.showWatch(watch)
        case .forecast(let place):
            leaveTab()
            app.showWeather(at: place)

        case .article(let row, let list):
            push(ReaderScreen(container.makeReader(for: row, in: list), keymap: keymap, router: router))
        case .source(let row):
            let articles = container.makeArticles(only: row.section)
            let presenter = ArticlesPresenter(viewModel: articles, router: router, source: row.source)
            push(listScreen(presenter, on: app.current))
        case .movie(let movie, let neighbours):
            push(MovieDetailsScreen(container.makeMovieDetails(for: movie, among: neighbours), router: router))
        case .related(let subject):
            let presenter = RelatedMoviesPresenter(viewModel: container.makeRelatedMovies(subject), router: router)
            push(listScreen(presenter, on: app.current))
        case .genre(let genre, let kind):
            let movies = container.makeMovies(in: genre, of: kind)
            push(
                listScreen(
                    MoviesPresenter(viewModel: movies, router: router, openingQuery: movies.query), on: app.current))
        case .season(let season, let seasons, let series):
            push(SeasonScreen(container.makeSeason(season, among: seasons, of: series), router: router))
        case .thread(let story):
            push(ThreadScreen(container.makeThread(for: story), router: router))
        case .discussion(let article):
            lookup = container.makeThreadFinder().findStory(about: article)
                .sink { [unowned self] in go(to: .thread($0)) }
        case .linkedArticle(let story, let marks):
            guard story.link != nil else { return container.notices.post("This story links to no article") }
            go(to: .article(marks, in: nil))
        case .pictures(let article):
            push(ArticlePicturesScreen(container.makePictures(of: article), keymap: keymap, router: router))
        case .photo(let photo, let grid):
            push(PhotoViewerScreen(container.makePhotoViewer(for: photo, in: grid), keymap: keymap, router: router))

        case .help(let bindings):
            overlay = HelpScreen(bindings: bindings, credits: screen?.status.credits ?? [], router: router)
        case .everything(let shortcuts):
            let search = container.makeEverything(commandNames: shortcuts.map(\.name), listedMovies: app.listedMovies)
            present(EverythingDialog(viewModel: search, shortcuts: shortcuts, router: router))
        case .problems:
            present(ProblemsDialog(viewModel: container.makeProblems(), error: screen?.status.error, router: router))
        case .account:
            lookup = app.liveContainer?.makeAccount().sink { [unowned self] viewModel in
                guard let viewModel else { return go(to: .accountForm) }
                present(AccountDialog(viewModel: viewModel, router: router))
            }
        case .accountForm:
            askForAccount()
        case .addSource:
            // A typed address is a real one, so a tab that fell back to the sample leaves it first.
            if app.hasFallenBack { app.leaveSample() }
            let viewModel = container.makeAddSource()
            present(PromptDialog(viewModel) { [unowned self] in endAdding(importing: viewModel.imported) })
        case .editFeed(let feedID):
            present(container.makeForm(forFeed: feedID))
        case .editFolder(let path):
            present(container.makeForm(forFolder: path))
        case .tags(let rows):
            present(TagsDialog(viewModel: container.makeTags(of: rows), router: router))
        case .markRead(let list):
            present(MarkReadDialog(list: list, router: router))
        case .apiKey(let services):
            askForAPIKey(of: services)
        case .mutes(let source):
            present(MutesDialog(viewModel: container.makeMutes(offering: source), router: router))
        case .links(let links):
            present(LinksDialog(links: links, router: router))
        case .pipe(let items):
            askForPipe(of: items)
        case .form(let form):
            present(Just(form).eraseToAnyPublisher())
        case .viewing(let movie):
            go(to: .form(container.makeViewingForm(for: movie)))
        case .match(let entry):
            present(MatchDialog(viewModel: container.makeMatch(for: entry), router: router))
        case .genres(let movie):
            present(GenresDialog(movie: movie, router: router))

        case .browser(let link):
            links.open(link, notices: container.notices)
        case .clipboard(let link):
            links.copy(link, notices: container.notices)
        case .download(let articles):
            container.downloads.download(articles)

        case .play(let article):
            container.player.toggle(article)
        case .trailer(let movie):
            lookup = container.makeTrailerFinder().findTrailer(of: movie).sink { [unowned self] in go(to: .play($0)) }
        case .note(let row):
            if let text = container.makeNoteEditor().edit(row.note ?? "", lend: lend) {
                container.articles.setNote(text, on: row.article)
            }
        case .userCommand(let name, let items):
            container.commands.run(name, on: items, lend: lend)
        }
    }

    // MARK: Screens

    private func rootScreen(of open: OpenTab) -> any Screen {
        switch open.content {
        case .today(let viewModel):
            TodayScreen(viewModel, status: open.status, keymap: keymap, router: router)
        case .news(let viewModel):
            ListScreen(
                ArticlesPresenter(viewModel: viewModel, router: router),
                sidebar: SidebarPane(of: viewModel, router: router), alerts: alerts(on: open), keymap: keymap)
        case .sources(let viewModel):
            listScreen(SourcesPresenter(viewModel: viewModel, router: router), on: open)
        case .movies(let viewModel):
            listScreen(MoviesPresenter(viewModel: viewModel, router: router), on: open)
        case .hackerNews(let viewModel):
            listScreen(HackerNewsPresenter(viewModel: viewModel, router: router), on: open)
        case .weather(let viewModel):
            listScreen(WeatherPresenter(viewModel, alerts: alerts(on: open)), on: open)
        case .photos(let viewModel):
            listScreen(PhotosPresenter(viewModel: viewModel, router: router), on: open)
        case .game(let viewModel):
            GameScreen(viewModel, alerts: alerts(on: open), keymap: keymap, router: router)
        }
    }

    private func listScreen(_ presenter: some ListPresenter, on open: OpenTab) -> any Screen {
        ListScreen(presenter, alerts: alerts(on: open), keymap: keymap)
    }

    private func alerts(on open: OpenTab) -> AlertPresenter {
        AlertPresenter(viewModel: open.container.makeAlerts(for: open.tab), keymap: keymap, router: router)
    }

    private func askForAPIKey(of services: [Service]) {
        if let service = services.first, services.count == 1 {
            present(PromptDialog(container.makeAPIKey(for: service), service: service, router: router))
        } else {
            present(ServiceChoiceDialog(services: services, router: router))
        }
    }

    private func askForAccount() {
        guard let form = app.liveContainer?.makeAccountForm() else { return }
        // With no other network the tab shows the sample, which would hide what the server sends.
        present(form) { [app] in if app.hasFallenBack { app.leaveSample() } }
    }

    private func askForPipe(of items: [CommandItem]) {
        let dialog = PipeDialog(recent: container.commands.recentPipes) { [unowned self] line in
            overlay = nil
            container.commands.pipe(items, to: line, lend: lend)
        }
        present(dialog)
    }

    private func endAdding(importing file: ListFile?) {
        // With no network the tab has fallen back to the sample again, which would hide the new feeds.
        if app.hasFallenBack { app.leaveSample() }
        guard let file, !file.list.skipped.isEmpty else { return go(to: .closeDialog) }
        present(SkippedEntriesDialog(file: file, router: router))
    }

    // MARK: The stacks

    /// Keys wait for the library's reads, so the next one finds the form open.
    private func present(_ form: AnyPublisher<FormViewModel, Never>, then: @escaping @MainActor () -> Void = {}) {
        lookup = form.sink { [unowned self] viewModel in
            overlay = FormDialog(viewModel) { [unowned self] in
                overlay = nil
                then()
            }
        }
    }

    private func present(_ dialog: some DialogPresenter) {
        overlay = Dialog(dialog)
    }

    private func push(_ screen: any Screen) {
        leaveScreen()
        stacks[tab]?.opened.append(screen)
        showTop(of: tab)
    }

    private func goBack() {
        if overlay != nil {
            overlay = nil
        } else {
            leaveScreen()
            _ = stacks[tab]?.opened.popLast()
            showTop(of: tab)
        }
    }

    /// A notice ends with the screen that it was about.
    private func leaveScreen() {
        container.notices.clear()
    }

    private func leaveTab() {
        leaveScreen()
        overlay = nil
        screen?.focusedField?.isFocused = false
    }

    private func show(_ open: OpenTab) {
        if stacks[open.tab]?.tab !== open {
            stacks[open.tab] = Stack(tab: open, root: rootScreen(of: open))
        }
        showTop(of: open.tab)
    }

    private func showTop(of tab: Tab) {
        lookup = nil
        screen = stacks[tab].map { $0.opened.last ?? $0.root }
    }
}
