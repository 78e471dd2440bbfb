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
    let scheduler: any Scheduler = MainScheduler()
    let renderer: any Worker = BackgroundWorker(label: "newsreel.renderer")
    let worker: any Worker = BackgroundWorker(label: "newsreel.services", concurrency: 2)
    /// One thread, which leaves a core for the keys and holds one full-sized picture in memory at a time.
    let pictureWorker: any Worker = BackgroundWorker(label: "newsreel.pictures")
    let settings: Settings
    let folders: Folders
    let replayServer: String?

    func live(isOffline: Bool) throws(Failure) -> Services {
        var setup = Services.Setup(
            region: settings.region, scheduler: scheduler, transport: isOffline ? OfflineTransport() : try network(),
            worker: worker, library: library(at: folders.libraryFile))
        setup.pictureWorker = pictureWorker
        setup.keys = keyRing()
        setup.units = settings.units
        setup.cacheFolder = folders.cache
        setup.photoFolder = folders.photos
        setup.downloadFolder = folders.downloads
        setup.isOffline = isOffline
        setup.intervals = settings.intervals
        let services = Services(setup)
        if let retention = settings.retention { services.refresher.retention = retention }
        return services
    }

    /// The sample is the same everywhere, never sees a real key, and leaves nothing on disk but a download.
    func sample() -> Services {
        var setup = Services.Setup(
            region: .standard, scheduler: scheduler, transport: sampleTransport(), worker: worker,
            library: library(at: nil))
        setup.pictureWorker = pictureWorker
        setup.catalogue = .sample
        setup.keys = APIKeyStore([.newsAPI: "sample", .tmdb: "sample", .unsplash: "sample"])
        setup.downloadFolder = folders.downloads
        setup.units = settings.units
        let services = Services(setup)
        services.startWith(Place.sample)
        return services
    }

    /// For a command that fetches one address and stores nothing.
    func transport(isSample: Bool, isOffline: Bool) throws(Failure) -> any HTTPTransport {
        if isSample { return sampleTransport() }
        return isOffline ? OfflineTransport() : try network()
    }

    func healthCheck() throws(Failure) -> HealthCheck {
        HealthCheck(region: settings.region, keys: keys, transport: try network(), worker: worker, scheduler: scheduler)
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
