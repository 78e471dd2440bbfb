import Feeds
import Foundation
import Library
import Reactive
import Sample
import ViewModels

/// Puts the layers together. This is the only place that chooses a transport, a provider, a clock or a thread.
@MainActor
struct Wiring {
    let scheduler: any Scheduler = MainScheduler()

    private let worker: any Worker = BackgroundWorker(label: "newsreel.services")
    private let settings: Settings
    private let folders: Folders
    private let replayServer: String?

    init(settings: Settings, folders: Folders, replayServer: String?) {
        self.settings = settings
        self.folders = folders
        self.replayServer = replayServer
    }

    func live(isOffline: Bool) throws(Failure) -> Services {
        let transport = try transport(isSample: false, isOffline: isOffline)
        let client = ServiceClient(
            transport: transport, worker: worker, scheduler: scheduler, cacheFolder: folders.cache)
        return services(client, region: settings.region) { settings[$0] }
    }

    /// The sample is the same everywhere, never sees a real key, and leaves nothing on disk.
    func sample() -> Services {
        let transport = SampleTransport(scheduler: scheduler)
        let client = ServiceClient(transport: transport, worker: worker, scheduler: scheduler, cacheFolder: nil)
        return services(client, region: .standard) { _ in "sample" }
    }

    /// The sample's library is in memory, so nothing invented is ever stored.
    func library(isSample: Bool) -> Library {
        Library(
            file: isSample ? nil : folders.libraryFile,
            reader: BackgroundWorker(label: "newsreel.library.reader"),
            counter: BackgroundWorker(label: "newsreel.library.counter"),
            writer: BackgroundWorker(label: "newsreel.library.writer"),
            scheduler: scheduler)
    }

    func refresher(for library: Library, transport: any HTTPTransport) -> Refresher {
        Refresher(library: library, transport: transport, worker: worker, scheduler: scheduler)
    }

    func feedFinder(transport: any HTTPTransport) -> FeedFinder {
        FeedFinder(transport: transport, worker: worker)
    }

    func transport(isSample: Bool, isOffline: Bool) throws(Failure) -> any HTTPTransport {
        if isSample { return SampleTransport(scheduler: scheduler) }
        return isOffline ? OfflineTransport() : try network()
    }

    private func services(_ client: ServiceClient, region: Region, key: (Setting) -> String?) -> Services {
        Services(
            region: region,
            scheduler: scheduler,
            news: NewsAPI(key: key(.newsAPIKey), region: region, client: client),
            movies: TMDb(key: key(.tmdbKey), region: region, client: client)
        )
    }

    private func network() throws(Failure) -> any HTTPTransport {
        let curl = CurlTransport(userAgent: "newsreel/\(Newsreel.version)")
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
