import Feeds
import Library
import Providers
import Reactive

/// Which tab is shown, and each visited tab's model. A tab asks for nothing until it is visited.
@MainActor
package final class AppViewModel: ObservableObject {
    @Published package private(set) var tab: Tab
    @Published package private(set) var current: OpenTab

    private let live: Services?
    private let sample: Lazy<Services>
    private var visited: [Tab: OpenTab] = [:]
    private var fallbacks: [Tab: AnyCancellable] = [:]
    private var subscriptions: Set<AnyCancellable> = []

    /// With no live services, every tab shows the sample.
    package init(tab: Tab, live: Services?, sample makeSample: @escaping @MainActor () -> Services) {
        let sample = Lazy { makeSample().observed() }
        self.tab = tab
        self.live = live?.observed()
        self.sample = sample
        current = OpenTab(tab, services: live ?? sample.value, origin: live == nil ? .demo : .live)
        keep(current, as: tab)

        guard let live else { return }
        live.keys.replacements
            .sink { [unowned self] service in restart { $0.keyedServices.contains(service) } }
            .store(in: &subscriptions)
        guard !live.isOffline else { return }
        $current.map(\.polling).switchToLatest().merge(with: live.polling())
            .sink {}
            .store(in: &subscriptions)
    }

    /// Turns to the News tab, and searches all of it.
    package func searchNews(for text: String) {
        show(.news)
        guard case .news(let list) = current.model else { return }
        if list.source.searchesWithin(list.choice) { list.choose(list.choices[0]) }
        list.query = text
    }

    /// Those that the Movies tab is showing, if it has been visited.
    var listedMovies: [Movie] {
        guard let open = visited[.movies], open.services === current.services, case .movies(let list) = open.model
        else { return [] }
        return list.rows
    }

    /// Emits once every change that the user made is on disk.
    package var settled: AnyPublisher<Void, Never> {
        live?.edits.settled ?? Just(()).eraseToAnyPublisher()
    }

    /// Says that the user's library was found damaged and set aside, even while the sample is shown.
    package var losses: AnyPublisher<LibraryError, Never> {
        live?.library.losses ?? Empty().eraseToAnyPublisher()
    }

    package func show(_ tab: Tab) {
        if tab != self.tab, case .game(let game) = current.model { game.stop() }
        self.tab = tab
        if let open = visited[tab] {
            current = open
        } else {
            keep(open(tab), as: tab)
        }
    }

    /// Gives the real services another chance on every tab that fell back to the sample.
    package func leaveSample() {
        restart { visited[$0]?.origin != .live }
    }

    private func restart(where isStale: (Tab) -> Bool) {
        for tab in Tab.allCases.filter(isStale) {
            visited[tab] = nil
            fallbacks[tab] = nil
        }
        show(tab)
    }

    private func open(_ tab: Tab) -> OpenTab {
        guard let live else { return OpenTab(tab, services: sample.value, origin: .demo) }
        // The catalogue needs no network, but none of its sources would open.
        if tab == .sources, let news = visited[.news], news.origin != .live {
            return OpenTab(tab, services: sample.value, origin: news.origin)
        }
        return OpenTab(tab, services: live, origin: .live)
    }

    private func keep(_ open: OpenTab, as tab: Tab) {
        visited[tab] = open
        if tab == self.tab { current = open }
        guard open.origin == .live else { return }
        fallbacks[tab] = open.stranded.receive(on: open.services.scheduler).sink { [unowned self] reason in
            keep(OpenTab(tab, services: sample.value, origin: .fallback(reason)), as: tab)
        }
    }
}

extension Services {
    /// Starts what only the full-screen application needs.
    fileprivate func observed() -> Services {
        isInteractive = true
        library.watchForOtherProcesses()
        // Counts and the weather can wait until the first rows are on the screen.
        scheduler.schedule(after: .milliseconds(60)) { [weak self] in self?.startExtras() }
        return self
    }

    private func startExtras() {
        let homeFeeds = NewsCategory.allCases.flatMap { listedFeeds(in: .category($0)) }.map { FeedID($0.address) }
        subscriptions.startObserving(homeFeeds: Set(homeFeeds), scheduler: scheduler)
        weatherNote.start(services: self)
    }
}
