import Desktop
import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Sync

/// Builds the stores, and makes each view model from the ones that it uses.
///
/// Only the root of the program holds one: a command, or the application and its navigator. The real services and the
/// sample each have their own, with a library of its own.
@MainActor
package final class AppContainer {
    /// All that is injected: time, the network, background work and storage.
    @MainActor
    package struct Configuration {
        package var region: Region
        package var scheduler: any Scheduler
        package var transport: any HTTPTransport
        package var worker: any Worker
        /// This is apart from `worker`, so that decoding pictures never delays anything else.
        package var pictureWorker: any Worker
        /// This is apart too, so that opening an article never waits behind the feeds that a refresh has to parse.
        package var feedWorker: any Worker
        /// And so is this, which may be busy for seconds after an import.
        package var groupWorker: any Worker
        package var library: Library
        package var catalogue: Catalogue = .builtIn
        package var apiKeys: APIKeyStore = APIKeyStore([:])
        /// The units that the settings ask for, or nil for those usual in the region.
        package var units: Units?
        /// How long dropped articles are kept, or nil for the library's default.
        package var retention: Duration?
        package var news: NewsPreferences = NewsPreferences()
        package var rules: [Rule] = []
        /// The names of the streaming services that the user has.
        package var streamers: [String] = []
        package var programs: ProgramSettings = ProgramSettings()
        package var cacheFolder: URL?
        /// This holds the files of saved photos that cannot be fetched again.
        package var photoFolder: URL?
        package var downloadFolder: DownloadFolder?
        /// The sample has none.
        package var home: HomeFolder?
        package var randomness: any RandomNumberGenerator = SystemRandomNumberGenerator()
        package var intervals: PollingIntervals = PollingIntervals()
        /// Whether the transport tells Wikimedia how to reach the user.
        package var hasContact: Bool = false
        package var isOffline: Bool = false
        /// Whether requests follow the user's key presses, as opposed to a command's arguments.
        package var isInteractive: Bool = true

        package init(
            region: Region, scheduler: any Scheduler, transport: any HTTPTransport, worker: any Worker, library: Library
        ) {
            self.region = region
            self.scheduler = scheduler
            self.transport = transport
            self.worker = worker
            pictureWorker = worker
            feedWorker = worker
            groupWorker = worker
            self.library = library
        }
    }

    package let configuration: Configuration

    // MARK: Stores

    package let notices: NoticeStore
    package let providers: ProviderStore
    package let subscriptions: SubscriptionStore
    package let account: AccountStore
    package let feedEdits: FeedEditStore
    package let prefetcher: PagePrefetcher
    package let news: NewsStore
    package let places: PlaceStore
    package let movies: MovieStore
    package let downloads: DownloadStore
    package let articles: ArticleStore
    package let mutes: MuteStore
    package let commands: UserCommandStore
    package let rules: RuleStore
    package let player: PlayerStore
    /// The sample has none.
    package let backups: Backups?
    let pictures: PictureLoader
    let edits: EditQueue
    /// The answers that are being read from the cache or decoded, and the articles that are being parsed.
    let parsing: WorkCounter = WorkCounter()
    /// Fires when a refresh or a sync has ended.
    let arrivals: AnyPublisher<Void, Never>
    /// This looks up the user's own movies. Keys do not wait for it, and its answers would crowd the cache.
    let lookupClient: ServiceClient
    let following: FollowingStore
    let groups: GroupStore
    let today: TodayStore
    let listStyles: ListStyleStore
    let tags: TagStore
    let stories: StoryStore
    let watches: WatchStore
    let photos: PhotoStore
    let units: UnitsStore
    private let bestScore: BestScoreStore
    private let forecasts: ForecastCache
    private let refresher: Refresher
    private let prefetching: AnyCancellable?

    /// Nothing is read or fetched until a view model or a command asks for it.
    package init(_ configuration: Configuration) {
        let (library, transport) = (configuration.library, configuration.transport)
        let (worker, scheduler) = (configuration.worker, configuration.scheduler)

        let parser = parsing.trackJobs(of: worker)
        let client = ServiceClient(
            transport: transport, worker: parser, scheduler: scheduler, cacheFolder: configuration.cacheFolder)
        let refresher = Refresher(
            library: library, transport: transport, worker: configuration.feedWorker, scheduler: scheduler)
        refresher.retention = configuration.retention ?? refresher.retention
        refresher.programs = configuration.programs.programFeeds
        let copies = PixabayCopies(folder: configuration.photoFolder, network: transport, worker: worker)
        let providers = ProviderStore(
            apiKeys: configuration.apiKeys, region: configuration.region, hasContact: configuration.hasContact,
            client: client, scheduler: scheduler)

        self.configuration = configuration
        self.providers = providers
        self.refresher = refresher
        let quota = QuotaSaver(isInteractive: configuration.isInteractive, scheduler: scheduler)
        backups = Backups(of: library, photoFolder: configuration.photoFolder, worker: worker, scheduler: scheduler)
        notices = NoticeStore(scheduler: scheduler)
        edits = EditQueue(library: library, notices: notices, scheduler: scheduler)
        let syncer = Syncer(
            library: library, transport: transport, worker: configuration.feedWorker, scheduler: scheduler,
            readPassword: { [launcher = configuration.programs.launcher] in launcher.password(from: $0) })
        account = AccountStore(
            library: library, syncer: syncer, notices: notices, retention: refresher.retention,
            isOffline: configuration.isOffline, scheduler: scheduler)
        subscriptions = SubscriptionStore(
            library: library, refresher: refresher, finder: FeedFinder(transport: transport, worker: worker),
            edits: edits, isOffline: configuration.isOffline,
            isPolling: !configuration.isOffline && configuration.intervals.feeds != nil, scheduler: scheduler)
        listStyles = ListStyleStore(library: library, edits: edits)
        feedEdits = FeedEditStore(library: library, subscriptions: subscriptions, styles: listStyles, edits: edits)
        // Keys wait for the other client's parsing, and must not for this one's.
        let backgroundClient = ServiceClient(
            transport: transport, worker: configuration.feedWorker, scheduler: scheduler,
            cacheFolder: configuration.cacheFolder)
        prefetcher = PagePrefetcher(
            library: library, pages: PageFetcher(client: backgroundClient), scheduler: scheduler)
        arrivals = refresher.refreshes.merge(with: account.arrivals)
        prefetching = configuration.isInteractive ? prefetcher.keepUp(with: arrivals).sink {} : nil
        news = NewsStore(
            library: library, refresher: refresher, account: account, catalogue: configuration.catalogue,
            region: configuration.region,
            newsAPI: { providers.newsAPI }, googleNews: providers.googleNews, quota: quota,
            isOffline: configuration.isOffline)
        articles = ArticleStore(
            library: library, edits: edits, pages: providers.pages, worker: parser, scheduler: scheduler)
        commands = UserCommandStore(
            configuration.programs, exporter: ArticleExporter(library: library, worker: parser), notices: notices,
            scheduler: scheduler)
        library.rules = configuration.rules
        rules = RuleStore(wanted: library.ruleCommands, commands: commands, notices: notices, scheduler: scheduler)
        mutes = MuteStore(library: library, edits: edits, scheduler: scheduler)
        player = PlayerStore(
            player: configuration.programs.player, launcher: configuration.programs.launcher, notices: notices)
        following = FollowingStore(library: library, scheduler: scheduler)
        tags = TagStore(library: library, edits: edits, scheduler: scheduler)
        stories = StoryStore(library: library, edits: edits)
        watches = WatchStore(library: library, edits: edits, scheduler: scheduler)
        movies = MovieStore(library: library, edits: edits, worker: parser)
        lookupClient = ServiceClient(
            transport: transport, worker: configuration.feedWorker, scheduler: scheduler, cacheFolder: nil)
        groups = GroupStore(library: library, edits: edits, worker: configuration.groupWorker, scheduler: scheduler)
        today = TodayStore(
            library: library, edits: edits, news: news, watches: watches, watchlist: movies.watchlist,
            hackerNews: providers.hackerNews, movies: { providers.movies }, scheduler: scheduler)
        places = PlaceStore(library: library, edits: edits)
        bestScore = BestScoreStore(library: library, edits: edits)
        units = UnitsStore(setting: configuration.units, region: configuration.region, library: library, edits: edits)
        pictures = PictureLoader(
            transport: copies, worker: configuration.pictureWorker, scheduler: scheduler,
            cacheFolder: configuration.cacheFolder)
        photos = PhotoStore(
            library: library, edits: edits, pictures: pictures, copies: copies,
            downloadFolder: configuration.downloadFolder, unsplash: { providers.unsplash }, notices: notices,
            worker: worker)
        downloads = DownloadStore(
            folder: configuration.downloadFolder, library: library, transport: transport, notices: notices,
            worker: worker,
            scheduler: scheduler)
        forecasts = ForecastCache(apiKeys: configuration.apiKeys) { [units] place in
            ForecastViewModel(
                place: place, provider: providers.weather, units: units,
                pollInterval: configuration.isOffline ? nil : configuration.intervals.weather, scheduler: scheduler)
        }
    }

    var scheduler: any Scheduler { configuration.scheduler }

    // MARK: Articles and sources

    /// Opens the library for the first screen, which should show the feeds that the settings add. If they cannot be
    /// written, the first refresh says so.
    package func open() -> Library.Call<Void> {
        refresher.followPrograms().replaceError(with: ()).flatMap { [subscriptions] in subscriptions.load() }
    }

    package func makeMutes(offering source: String?) -> MutesViewModel {
        MutesViewModel(source: source, store: mutes)
    }

    // MARK: Hacker News

    package func makeHackerNews(_ list: HackerNewsViewModel.Choice = .list(.top), query: String = "")
        -> HackerNewsViewModel
    {
        HackerNewsViewModel(
            list: list, query: query, hackerNews: providers.hackerNews, algolia: providers.algolia, stories: stories,
            articles: articles, notices: notices, pollInterval: configuration.intervals.stories, scheduler: scheduler)
    }

    package func makeThread(for story: Story) -> ThreadViewModel {
        ThreadViewModel(
            story, algolia: providers.algolia, stories: stories, articles: articles, notices: notices,
            scheduler: scheduler)
    }

    package func makeThreadFinder() -> ThreadFinder {
        ThreadFinder(algolia: providers.algolia, notices: notices)
    }

    // MARK: Weather

    func makeWeather() -> WeatherViewModel {
        WeatherViewModel(geocoder: providers.geocoder, places: places, forecasts: forecasts, scheduler: scheduler)
    }

    package func makeWeatherReporter() -> WeatherReporter {
        WeatherReporter(provider: providers.weather, geocoder: providers.geocoder, places: places, units: units)
    }

    // MARK: Photos and the game

    package func makePhotos(_ choice: PhotosViewModel.Choice? = nil, query: String = "") -> PhotosViewModel {
        PhotosViewModel(
            choice: choice, query: query, providers: providers.browsablePhotos, makeProvider: providers.photos,
            photos: photos, scheduler: scheduler)
    }

    package func makePhotoViewer(for photo: Photo, in grid: PhotosViewModel) -> PhotoViewerViewModel {
        PhotoViewerViewModel(photo, in: grid, pictures: pictures)
    }

    func makeGame() -> GameViewModel {
        GameViewModel(
            providers: providers.gamePhotos, pictures: pictures, bestScore: bestScore,
            randomness: configuration.randomness, worker: configuration.pictureWorker, scheduler: scheduler)
    }

    // MARK: Around every screen

    func makeStatus() -> StatusViewModel {
        StatusViewModel(
            notices: notices, subscriptions: subscriptions, account: account, downloads: downloads, player: player,
            places: places,
            forecasts: forecasts, isOffline: configuration.isOffline, scheduler: scheduler)
    }

    package func makeAlerts(for tab: Tab) -> AlertViewModel {
        AlertViewModel(services: tab.servicesWithKeys, apiKeys: configuration.apiKeys)
    }

    package func makeAPIKey(for service: Service) -> APIKeyViewModel {
        APIKeyViewModel(
            service: service, verify: { [providers] in providers.verify($0, for: service) },
            apiKeys: configuration.apiKeys,
            notices: notices)
    }

    package func makeProblems() -> ProblemsViewModel {
        ProblemsViewModel(subscriptions: subscriptions, account: account, notices: notices, scheduler: scheduler)
    }

    package func makeEverything(commandNames: [String], listedMovies: [Movie]) -> EverythingViewModel {
        EverythingViewModel(
            commandNames: commandNames, listedMovies: listedMovies, articles: articles, subscriptions: subscriptions,
            following: following, catalogue: configuration.catalogue, movies: movies, places: places)
    }
}
