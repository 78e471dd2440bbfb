import Feeds
import Library
import Providers
import Reactive
import Sync

/// What the tab bar and the status line say on every screen.
@MainActor
package final class StatusViewModel: ObservableObject {
    package struct Weather {
        package var place: Place
        package var forecast: Forecast
        package var units: Units
        package var credit: Service
    }

    @Published package private(set) var notice: NoticeStore.Notice?
    @Published package private(set) var refreshProgress: Refresher.Progress?
    @Published package private(set) var syncProgress: SyncProgress?
    @Published package private(set) var account: AccountState?
    @Published package private(set) var downloadProgress: DownloadStore.Progress?
    @Published package private(set) var playingTitle: String?
    /// How many feeds fail, of the user's own and of those behind the News tab's categories.
    @Published package private(set) var failingFeedCount: Int = 0
    /// How many of the user's own fail. For someone who follows nothing, those are the categories' feeds.
    @Published package private(set) var ownFailingFeedCount: Int = 0
    /// The weather at the first saved place.
    @Published package private(set) var weather: Weather?

    package let isOffline: Bool

    init(
        notices: NoticeStore, subscriptions: SubscriptionStore, account: AccountStore, downloads: DownloadStore,
        player: PlayerStore,
        places: PlaceStore,
        forecasts: ForecastCache, isOffline: Bool, scheduler: any Scheduler
    ) {
        self.isOffline = isOffline
        notices.$current.assign(to: &$notice)
        // Each change is a frame, and hundreds of feeds may answer in a second.
        subscriptions.progress.throttle(for: .milliseconds(100), scheduler: scheduler, latest: true)
            .assign(to: &$refreshProgress)
        account.progress.assign(to: &$syncProgress)
        account.$state.assign(to: &$account)
        downloads.$progress.assign(to: &$downloadProgress)
        player.$playing.map { $0?.title }.assign(to: &$playingTitle)
        subscriptions.$failing.map(\.count).assign(to: &$failingFeedCount)
        subscriptions.$failing.combineLatest(subscriptions.$hasAny)
            .map { feeds, followsAnything in feeds.count { $0.isFollowed || !followsAnything } }
            .assign(to: &$ownFailingFeedCount)

        places.oldestFirst.map(\.first)
            .removeDuplicates()
            .combineLatest(forecasts.providerChanges.prepend(()))
            .map { place, _ in
                place.map { Self.weather(at: $0, from: forecasts.forecast(for: $0)) } ?? Just(nil).eraseToAnyPublisher()
            }
            .switchToLatest()
            .assign(to: &$weather)
    }

    private static func weather(at place: Place, from source: ForecastViewModel) -> AnyPublisher<Weather?, Never> {
        source.$answer.combineLatest(source.$units).map { answer, units in
            // A published property does not keep its owner, which does the polling.
            withExtendedLifetime(source) {
                answer.map { Weather(place: place, forecast: $0.value, units: units, credit: source.credit) }
            }
        }
    }
}
