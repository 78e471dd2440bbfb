import Desktop
import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive
import Sample
import ViewModels

/// Puts the layers together. This is the only place that chooses a transport, a clock or a thread.
@MainActor
struct Wiring {
    private static let keySettings: [Service: Setting] = [
        .newsAPI: .newsAPIKey, .tmdb: .tmdbKey, .openWeatherMap: .openWeatherKey,
        .unsplash: .unsplashKey, .pixabay: .pixabayKey,
    ]

    let scheduler: any Scheduler = MainScheduler()
    let renderer: any Worker = BackgroundWorker(label: "newsreel.renderer")
    let worker: any Worker = BackgroundWorker(label: "newsreel.services", concurrency: 2)
    /// This has one thread, which leaves a core for key presses and holds one full-sized picture in memory at a time.
    let pictureWorker: any Worker = BackgroundWorker(label: "newsreel.pictures")
    let settings: Settings
    let folders: Folders
    let replayServer: String?
    /// This is where programs are looked for.
    private let environment: [String: String] = ProcessInfo.processInfo.environment

    func makeLive(isOffline: Bool, isInteractive: Bool) throws(Failure) -> AppContainer {
        var configuration = AppContainer.Configuration(
            region: settings.region, scheduler: scheduler, transport: isOffline ? OfflineTransport() : try network(),
            worker: worker, library: library(at: folders.libraryFile))
        configuration.pictureWorker = pictureWorker
        configuration.feedWorker = LowPriorityWorker(base: BackgroundWorker(label: "newsreel.feeds", concurrency: 2))
        configuration.groupWorker = LowPriorityWorker(base: BackgroundWorker(label: "newsreel.groups"))
        configuration.apiKeys = makeAPIKeyStore()
        configuration.units = settings.units
        configuration.news = settings.news
        configuration.streamers = settings.streamers
        configuration.cacheFolder = folders.cache
        configuration.photoFolder = folders.photos
        configuration.downloadFolder = folders.downloads
        configuration.home = folders.home
        configuration.hasContact = settings[.contact] != nil
        configuration.isOffline = isOffline
        configuration.intervals = settings.intervals
        configuration.retention = settings.retention
        configuration.rules = settings.definitions.rules
        configuration.programs = programs
        configuration.programs.feeds = settings.definitions.feeds
        configuration.isInteractive = isInteractive
        return AppContainer(configuration)
    }

    /// The sample is the same everywhere, never sees a real API key, and leaves nothing on disk but a download.
    func makeSample(isInteractive: Bool) -> AppContainer {
        var configuration = AppContainer.Configuration(
            region: .standard, scheduler: scheduler, transport: sampleTransport(), worker: worker,
            library: library(at: nil))
        configuration.pictureWorker = pictureWorker
        configuration.catalogue = .sample
        configuration.streamers = LibrarySeed.sampleStreamers
        configuration.programs = programs
        configuration.hasContact = true
        configuration.apiKeys = APIKeyStore([.newsAPI: "sample", .tmdb: "sample", .unsplash: "sample"])
        configuration.downloadFolder = folders.downloads
        configuration.units = settings.units
        configuration.news = settings.news
        configuration.isInteractive = isInteractive
        let container = AppContainer(configuration)
        container.places.seed(with: Place.sample)
        return container
    }

    /// The transport for a command that fetches one address and stores nothing.
    func transport(isSample: Bool, isOffline: Bool) throws(Failure) -> any HTTPTransport {
        if isSample { return sampleTransport() }
        return isOffline ? OfflineTransport() : try network()
    }

    func makeHealthCheck() throws(Failure) -> HealthCheck {
        HealthCheck(
            region: settings.region, keys: apiKeys, transport: try network(), worker: worker, scheduler: scheduler)
    }

    /// The programs that keys run, which work in the sample too.
    private var programs: ProgramSettings {
        var programs = ProgramSettings()
        programs.commands = settings.definitions.commands
        programs.player = Player(command: settings[.player], environment: environment)
        programs.editor = Editor(environment: environment)
        programs.launcher = SystemLauncher(environment: environment)
        programs.writeInput = { item, record, kind in item.input(kind, record: record) }
        return programs
    }

    private var apiKeys: [Service: String] { Self.keySettings.compactMapValues { settings[$0] } }

    private func makeAPIKeyStore() -> APIKeyStore {
        APIKeyStore(apiKeys) { [worker, folders, settings] key, service in
            guard let setting = Self.keySettings[service] else { return Empty().eraseToAnyPublisher() }
            let isOverridden = settings.origin(of: setting) == .environment
            return worker.value {
                let file = APIKeyFile(path: folders.apiKeyFile)
                do {
                    try file.store(key, as: setting)
                } catch {
                    return "It is used until you quit, as \(file.path) cannot be written."
                }
                return isOverridden ? "Unset \(setting.variable), or that wins next time." : "It is in \(file.path)."
            }
        }
    }

    private func sampleTransport() -> any HTTPTransport {
        SampleTransport(scheduler: scheduler, worker: BackgroundWorker(label: "newsreel.sample"))
    }

    private func library(at file: URL?) -> Library {
        Library(
            file: file,
            reader: BackgroundWorker(label: "newsreel.library.reader"),
            counter: BackgroundWorker(label: "newsreel.library.counter"),
            writer: BackgroundWorker(label: "newsreel.library.writer"),
            scheduler: scheduler)
    }

    private func network() throws(Failure) -> any HTTPTransport {
        let userAgent = settings[.userAgent] ?? "newsreel/\(Newsreel.version)"
        let network = try replayedIfAsked(CurlTransport(userAgent: userAgent))
        guard let contact = settings[.contact] else { return network }
        return ContactTransport(contact: contact, userAgent: userAgent, base: network)
    }

    private func replayedIfAsked(_ curl: CurlTransport) throws(Failure) -> any HTTPTransport {
        guard let replayServer, !replayServer.isEmpty else { return curl }
        guard let replay = ReplayTransport(server: replayServer, base: curl) else {
            throw Failure([
                "NEWSREEL_REPLAY must be a loopback address, such as http://127.0.0.1:8080.",
                "It is for tests, and every request and key goes to it. Unset it to reach the real services.",
            ])
        }
        return replay
    }
}
