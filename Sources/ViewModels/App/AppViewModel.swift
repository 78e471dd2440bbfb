import Library
import Providers
import Reactive

/// The root of the view models: which tab is shown, and each visited tab. A tab asks for nothing until it is visited.
@MainActor
package final class AppViewModel: ObservableObject {
    @Published package private(set) var current: OpenTab

    /// What the first tab has open above it as the application starts.
    package let destination: Destination?

    private let live: TabFactory?
    private let makeSample: @MainActor () -> AppContainer
    private var sample: TabFactory?
    private var visited: [Tab: OpenTab] = [:]
    private var fallbacks: [Tab: AnyCancellable] = [:]
    private var cancellables: Set<AnyCancellable> = []

    /// The sample has a queue worth waiting for too, because its photos can be downloaded.
    private var editQueues: [EditQueue] { containers.map(\.edits) }
    private var containers: [AppContainer] { [live, sample].compactMap { $0?.container } }

    /// With no live container, every tab shows the sample.
    package init(
        tab: Tab, destination: Destination? = nil, live container: AppContainer?,
        sample makeSample: @escaping @MainActor () -> AppContainer
    ) {
        let factory = TabFactory(container ?? makeSample())
        self.destination = destination
        self.makeSample = makeSample
        live = container == nil ? nil : factory
        sample = container == nil ? factory : nil
        current = factory.open(tab, origin: container == nil ? .demo : .live)
        present(current)
        // Falling back to the sample would replace the tab, and with it the screen that was asked for.
        if destination != nil { fallbacks[tab] = nil }

        guard let container else { return }
        let configuration = container.configuration
        configuration.apiKeys.replacements
            .sink { [unowned self] service in restartTabs { $0.servicesWithKeys.contains(service) } }
            .store(in: &cancellables)
        container.account.keepInStep().sink {}.store(in: &cancellables)

        // The tab in view polls for itself, and subscriptions and watches are polled behind every tab.
        guard !configuration.isOffline else { return }
        let news = container.news.keepFresh(
            watches: container.watches.read(), every: configuration.intervals.feeds, scheduler: configuration.scheduler)
        $current.map { $0.origin == .live ? $0.viewModel.keepFresh() : Empty().eraseToAnyPublisher() }
            .switchToLatest()
            .merge(with: news)
            .sink {}
            .store(in: &cancellables)

        // A recovered library has no articles but the saved ones.
        losses.flatMap { _ in container.subscriptions.refreshAll().zip(container.account.sync(.everything)) }
            .sink { _ in }
            .store(in: &cancellables)
    }

    // MARK: Outputs

    package var canUndo: Bool { current.container.edits.canUndo }

    package var isPlaying: Bool { containers.contains(where: \.player.isPlaying) }

    /// The user's own library, even while a tab shows the sample. There is none under `--demo`.
    package var liveContainer: AppContainer? { live?.container }

    /// Whether the tab in view shows the sample for want of a network.
    package var hasFallenBack: Bool {
        if case .fallback = current.origin { true } else { false }
    }

    /// The movies that the Movies tab is showing, if it has been visited.
    package var listedMovies: [Movie] {
        guard let open = visited[.movies], open.container === current.container, case .movies(let list) = open.content
        else { return [] }
        return list.rows
    }

    /// How far the tab in view trails what the user has done. A request that is on the network is no part of that.
    package var backlog: AnyPublisher<Backlog, Never> {
        $current.map(\.container)
            .map { $0.edits.backlog.combineLatest($0.configuration.library.reads.isBusy, $0.parsing.isBusy) }
            .switchToLatest()
            .map { edits, isReading, isParsing in isReading || isParsing ? .content : edits }
    }

    /// Emits while a write to the user's library is taking unusually long.
    package var stalls: AnyPublisher<Void, Never> {
        live?.container.edits.stalls ?? Empty().eraseToAnyPublisher()
    }

    /// Emits when the user's library has been found damaged and set aside, even while the sample is shown.
    package var losses: AnyPublisher<LibraryError, Never> {
        live?.container.configuration.library.losses ?? Empty().eraseToAnyPublisher()
    }

    // MARK: Intents

    package func show(_ tab: Tab) {
        if tab != current.tab { current.viewModel.disappear() }
        present(visited[tab] ?? open(tab))
    }

    /// Turns to the News tab, and searches all of it.
    package func searchNews(for text: String) {
        show(.news)
        if case .news(let articles) = current.content { articles.searchEverywhere(for: text) }
    }

    /// Turns to the News tab, with a watch in view.
    package func showWatch(_ watch: Watch) {
        show(.news)
        guard case .news(let articles) = current.content else { return }
        (articles.query, articles.choice) = ("", .watch(watch))
    }

    /// Turns to the Weather tab, with a place's forecast in view.
    package func showWeather(at place: Place) {
        show(.weather)
        if case .weather(let weather) = current.content { weather.show(place) }
    }

    /// Gives the real services another chance on every tab that fell back to the sample.
    package func leaveSample() {
        restartTabs { visited[$0]?.origin != .live }
    }

    package func stopPlaying() {
        for container in containers { container.player.stop() }
    }

    package func undo() {
        current.container.edits.undo()
    }

    /// Whether `finishWriting` has a photo's file to wait for.
    package var isDownloading: Bool { editQueues.contains(where: \.isDownloading) }

    /// Whether quitting would stop the download of an attachment.
    package var hasAttachmentUnderWay: Bool { containers.contains { $0.downloads.progress != nil } }

    /// Whether `finishPrograms` has a user command to wait for.
    package var hasWaitingCommands: Bool {
        containers.contains { $0.commands.waitingCount > 0 || $0.rules.pendingCount > 1 }
    }

    /// Stops a player that has no window, and emits once every user command that was asked for has started.
    package func finishPrograms() -> AnyPublisher<Void, Never> {
        for container in containers { container.player.stopUnlessWindowed() }
        let starts = containers.map { container in
            container.commands.$waitingCount.filter { $0 == 0 }.first().zip(container.rules.finish(leaving: 1))
        }
        return Publishers.MergeMany(starts).collect().map { _ in }
    }

    /// Emits once every change that the user made is on disk, or else tells of those that never will be.
    package func finishWriting() -> AnyPublisher<UnwrittenEdits?, Never> {
        Publishers.MergeMany(editQueues.map { $0.finish() }).reduce(nil) { unwritten, next in
            guard let unwritten else { return next }
            return UnwrittenEdits(count: unwritten.count + (next?.count ?? 0), cause: unwritten.cause)
        }
    }

    /// Tries briefly to send the account's server what is waiting, and emits how many changes are left.
    package func finishSyncing() -> AnyPublisher<Int, Never> {
        live?.container.account.finish() ?? Just(0).eraseToAnyPublisher()
    }

    package func retryFailedPictures() {
        current.container.pictures.retryFailures()
    }

    // MARK: Opening tabs

    private func open(_ tab: Tab) -> OpenTab {
        guard let live else { return openSample(tab, origin: .demo) }
        // The catalogue needs no network, but none of its sources would open.
        if tab == .sources, let news = visited[.news], news.origin != .live {
            return openSample(tab, origin: news.origin)
        }
        return live.open(tab, origin: .live)
    }

    private func openSample(_ tab: Tab, origin: OpenTab.Origin) -> OpenTab {
        let factory = sample ?? TabFactory(makeSample())
        sample = factory
        return factory.open(tab, origin: origin)
    }

    private func present(_ open: OpenTab) {
        open.viewModel.appear()
        if visited[open.tab] !== open { remember(open) }
        current = open
    }

    private func remember(_ open: OpenTab) {
        let tab = open.tab
        visited[tab] = open
        guard open.origin == .live else { return }
        fallbacks[tab] = open.viewModel.needsSample()
            .receive(on: open.container.configuration.scheduler)
            .sink { [unowned self] reason in
                visited[tab] = openSample(tab, origin: .fallback(reason))
                if tab == current.tab { show(tab) }
            }
    }

    private func restartTabs(where isStale: (Tab) -> Bool) {
        for tab in Tab.allCases.filter(isStale) {
            visited[tab] = nil
            fallbacks[tab] = nil
        }
        show(current.tab)
    }
}
