import Desktop
import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// What view models are made from, and the few that every screen shares. The real services and the sample are each
/// one of these, with a library of its own.
@MainActor
package final class Services {
    /// All that is injected: time, the network, background work and storage.
    @MainActor
    package struct Setup {
        package var region: Region
        package var scheduler: any Scheduler
        package var transport: any HTTPTransport
        package var worker: any Worker
        /// Apart from `worker`, so that decoding pictures never delays anything else.
        package var pictureWorker: any Worker
        package var library: Library
        package var catalogue: Catalogue = .builtIn
        package var keys: APIKeyStore = APIKeyStore([:])
        /// Nil for what is usual in the region.
        package var units: Units?
        package var cacheFolder: URL?
        /// For the files of saved photos that cannot be fetched again.
        package var photoFolder: URL?
        package var downloadFolder: DownloadFolder?
        package var chance: any RandomNumberGenerator = SystemRandomNumberGenerator()
        package var isOffline: Bool = false
        package var intervals: PollingIntervals = PollingIntervals()

        package init(
            region: Region, scheduler: any Scheduler, transport: any HTTPTransport, worker: any Worker, library: Library
        ) {
            self.region = region
            self.scheduler = scheduler
            self.transport = transport
            self.worker = worker
            pictureWorker = worker
            self.library = library
        }
    }

    package let region: Region
    package let scheduler: any Scheduler
    package let library: Library
    package let catalogue: Catalogue
    package let keys: APIKeyStore
    package let intervals: PollingIntervals
    package let refresher: Refresher
    package let feedFinder: FeedFinder
    package let notices: NoticeStore
    package let edits: EditQueue
    package let subscriptions: SubscriptionStore
    package private(set) lazy var watchlist: ShelfStore<Movie> = ShelfStore(.watchlist, library: library, edits: edits)
    package private(set) lazy var places: ShelfStore<Place> = ShelfStore(.places, library: library, edits: edits)
    package private(set) lazy var units: UnitsStore = UnitsStore(
        setting: unitsSetting, region: region, library: library, edits: edits)
    package let weatherNote: WeatherNote = WeatherNote()
    package private(set) lazy var pictures: PictureLoader = makePictureLoader()
    package private(set) lazy var album: PhotoStore = PhotoStore(services: self)

    package private(set) lazy var watches: WatchStore = WatchStore(
        library: library, edits: edits, scheduler: scheduler)

    let worker: any Worker
    let pictureWorker: any Worker
    let client: ServiceClient
    package let isOffline: Bool
    let pixabayCopies: PixabayCopies
    let downloadFolder: DownloadFolder?
    let chance: any RandomNumberGenerator
    /// Whether requests follow a person's keys, as opposed to a command's arguments.
    var isInteractive: Bool = false
    private(set) lazy var forecasts: ForecastCache = ForecastCache(services: self)
    private let unitsSetting: Units?
    private let errands: PassthroughSubject<AnyPublisher<Void, Never>, Never> = PassthroughSubject()
    private lazy var cinemeta: Cinemeta = Cinemeta(client: client, scheduler: scheduler)
    private let errandRunner: AnyCancellable
    private let makePictureLoader: () -> PictureLoader

    package init(_ setup: Setup) {
        region = setup.region
        scheduler = setup.scheduler
        library = setup.library
        catalogue = setup.catalogue
        keys = setup.keys
        unitsSetting = setup.units
        intervals = setup.intervals
        worker = setup.worker
        pictureWorker = setup.pictureWorker
        pixabayCopies = PixabayCopies(folder: setup.photoFolder, network: setup.transport, worker: worker)
        downloadFolder = setup.downloadFolder
        chance = setup.chance
        isOffline = setup.isOffline
        client = ServiceClient(
            transport: setup.transport, worker: worker, scheduler: scheduler, cacheFolder: setup.cacheFolder)
        refresher = Refresher(library: library, transport: setup.transport, worker: worker, scheduler: scheduler)
        feedFinder = FeedFinder(transport: setup.transport, worker: worker)
        notices = NoticeStore(scheduler: scheduler)
        edits = EditQueue(library: library, notices: notices)
        subscriptions = SubscriptionStore(library: library, refresher: refresher, edits: edits)
        errandRunner = errands.flatMap { $0 }.sink {}
        makePictureLoader = { [pixabayCopies] in
            PictureLoader(
                transport: pixabayCopies, worker: setup.pictureWorker, scheduler: setup.scheduler,
                cacheFolder: setup.cacheFolder)
        }
    }

    /// Fires before a change to anything that all screens show, such as a notice or a refresh's progress.
    package var sharedChanges: AnyPublisher<Void, Never> {
        let models: [any ObservableObject] = [notices, refresher, subscriptions, keys, weatherNote]
        return Publishers.MergeMany(models.map(\.objectWillChange)).eraseToAnyPublisher()
    }

    /// Opens the library. The first screen depends on what it holds. A damaged one is set aside by the first
    /// attempt, which `Library.losses` reports, and the second opens its successor.
    package func prepare() -> AnyPublisher<Void, LibraryError> {
        subscriptions.load().retry(1)
    }

    /// Runs something to its end, whichever screen is shown by then and however it turns out.
    package func runErrand(_ errand: some Publisher) {
        errands.send(errand.results().map { _ in })
    }
}

// Keyed providers where there is a key, and keyless ones otherwise.
extension Services {
    package var newsAPI: (any NewsProvider)? {
        keys[.newsAPI].map { NewsAPI(key: $0, region: region, client: client) }
    }

    package var movieProvider: any MovieProvider {
        guard let key = keys[.tmdb] else { return cinemeta }
        return TMDb(key: key, region: region, client: client)
    }

    /// NewsAPI allows 100 requests a day, so it is not asked about what a person is only passing on the way.
    func sparingly<Value>(_ answers: Answers<Value>) -> Answers<Value> {
        guard isInteractive else { return answers }
        return Just(()).delay(for: .milliseconds(400), scheduler: scheduler).flatMap { answers }
    }

    var googleNews: GoogleNews { GoogleNews(region: region, client: client) }
    package var pages: PageFetcher { PageFetcher(client: client) }
}
