import Reactive

/// Opens tabs on one container, and starts what they share and only the full-screen application needs.
@MainActor
final class TabFactory {
    let container: AppContainer
    private let status: StatusViewModel
    private var upkeep: AnyCancellable?

    init(_ container: AppContainer) {
        self.container = container
        status = container.makeStatus()
        container.configuration.library.watchForOtherProcesses()

        // Counts and the weather can wait until the first rows are on the screen.
        container.configuration.scheduler.schedule(after: .milliseconds(60)) { [weak self] in
            guard let self else { return }
            container.subscriptions.startObserving(homeFeeds: container.news.homeFeeds)
            container.places.startObserving()
            upkeep = container.mutes.liftOnTime().merge(with: container.groups.keepUp(with: container.arrivals)).sink {}
        }
    }

    func open(_ tab: Tab, origin: OpenTab.Origin) -> OpenTab {
        OpenTab(tab, origin: origin, container: container, status: status)
    }
}
