import Desktop
import Feeds
import Library
import Reactive

/// Carries one download to its end, trying again after each break.
@MainActor
struct Downloader {
    enum Event {
        case progress(received: Int, total: Int?, isReconnecting: Bool)
        case finished(path: String)
        case failed(cause: String, isResumable: Bool)
        case cancelled
    }

    private typealias Events = AnyPublisher<Event, Never>

    /// The waits between tries that get no further, which add up to two minutes.
    private static let waits: [Duration] = [1, 2, 4, 8, 15, 30, 30, 30].map { .seconds($0) }
    private static let progressInterval: Duration = .milliseconds(250)

    let folder: DownloadFolder
    let library: Library
    let transport: any HTTPTransport
    let worker: any Worker
    let scheduler: any Scheduler

    /// Emits progress, and then how the download ended. By then its file is closed, so another may open it.
    func run(_ download: Download, until cancellation: AnyPublisher<Void, Never>) -> AnyPublisher<Event, Never> {
        open(download)
            .flatMap { writer -> Events in run(writer, until: cancellation) }
            .catch { Just(Event.failed(cause: $0.message, isResumable: false)) }
    }

    private func open(_ download: Download) -> AnyPublisher<DownloadWriter, DownloadFolder.Failure> {
        library.login(for: download.address, inArticle: download.articleID).replaceError(with: nil).flatMap { login in
            worker.run { [folder] in
                var download = download
                download.login = login
                return Result { () throws(DownloadFolder.Failure) in try DownloadWriter(download, in: folder) }
            }
        }
    }

    private func run(_ writer: DownloadWriter, until cancellation: AnyPublisher<Void, Never>) -> Events {
        let brokenAt = CurrentValueSubject<Int?, Never>(nil)
        let progress = scheduler.timer(every: Self.progressInterval).autoconnect().map { _ in writer.extent }
            .map { Event.progress(received: $0.size, total: $0.remote.size, isReconnecting: $0.size == brokenAt.value) }

        let fetched = fetch(into: writer, furthest: nil, waits: Self.waits[...]) { brokenAt.send(writer.extent.size) }
        let ending = cancellation.map { Result<Void, DownloadError>?.none }
            .merge(with: fetched.results().map(Optional.some))
            .first()
            .flatMap { result in worker.value { Self.close(writer, after: result) } }
        return ending.map { Just($0).eraseToAnyPublisher() }.prepend(progress).switchToLatest()
    }

    /// `furthest` is the most that the file has held after any try which reached the server.
    private func fetch(
        into writer: DownloadWriter, furthest: Int?, waits: ArraySlice<Duration>, onBreak: @escaping () -> Void
    ) -> AnyPublisher<Void, DownloadError> {
        Deferred { transport.publisher(for: writer.request) }
            .results()
            .flatMap { result in worker.run { writer.conclude(with: result) } }
            .catch { error -> AnyPublisher<Void, DownloadError> in
                let size = writer.extent.size
                let waits = size > furthest ?? 0 ? Self.waits[...] : waits
                let isWorthTrying = error.kind == .interrupted || (error.kind == .unavailable && furthest != nil)
                guard isWorthTrying, let wait = waits.first else { return Fail(error: error).eraseToAnyPublisher() }
                onBreak()
                return Just(()).delay(for: wait, scheduler: scheduler).flatMap {
                    fetch(into: writer, furthest: max(size, furthest ?? 0), waits: waits.dropFirst(), onBreak: onBreak)
                }
            }
    }

    /// No result means that the download was cancelled.
    private nonisolated static func close(_ writer: DownloadWriter, after result: Result<Void, DownloadError>?) -> Event
    {
        switch result?.flatMap(writer.finish) {
        case .success(let path):
            return .finished(path: path)
        case .failure(let error):
            writer.abandon(keepingPart: true)
            return .failed(cause: error.message, isResumable: writer.extent.isResumable)
        case nil:
            writer.abandon(keepingPart: false)
            return .cancelled
        }
    }
}
