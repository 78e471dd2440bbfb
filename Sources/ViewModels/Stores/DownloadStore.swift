import Desktop
import Feeds
import Library
import Reactive

/// Downloads articles' enclosures to the download folder, one at a time and in the order that they were asked for.
@MainActor
package final class DownloadStore {
    /// How far the first download has got.
    package struct Progress: Equatable {
        package var title: String
        package var received: Int = 0
        package var total: Int?
        package var isReconnecting: Bool = false
        /// How many downloads come after this one.
        package var waitingCount: Int = 0
    }

    /// This is nil when nothing is being downloaded.
    @Published package private(set) var progress: Progress?

    private let downloader: Downloader?
    private let notices: NoticeStore
    /// The download under way, and what cancels it.
    private var current: (download: Download, isCancelled: CurrentValueSubject<Bool, Never>)?
    private var waiting: [Download] = []
    /// What has ended since the queue was last empty. One notice replaces another, so the last has to sum up.
    private var finishedCount: Int = 0
    private var failures: [String] = []

    init(
        folder: DownloadFolder?, library: Library, transport: any HTTPTransport, notices: NoticeStore,
        worker: any Worker,
        scheduler: any Scheduler
    ) {
        downloader = folder.map {
            Downloader(folder: $0, library: library, transport: transport, worker: worker, scheduler: scheduler)
        }
        self.notices = notices
    }

    /// Adds the articles' files to the queue, or cancels them if it has them all already.
    package func download(_ articles: [Article]) {
        let downloads = articles.flatMap(Download.all).distinct(by: \.address)
        guard downloader != nil, !downloads.isEmpty else {
            let isTorrent = articles.contains { $0.files.contains { $0.address == nil } }
            return notices.post(isTorrent ? "A magnet link needs a torrent program" : "There is nothing to download")
        }
        // One of an article's files may be done while the others are not, and the key must still cancel those.
        let queued = queuedAddresses
        let new = articles.map(Download.all).filter { !$0.contains { queued.contains($0.address) } }.joined()
        guard !new.isEmpty else { return cancel(Set(downloads.map(\.address))) }

        notices.clear()
        waiting += new.distinct(by: \.address)
        startNext()
    }

    private var queuedAddresses: Set<WebAddress> {
        let running = current.flatMap { $0.isCancelled.value ? nil : [$0.download] } ?? []
        return Set((running + waiting).map(\.address))
    }

    private func cancel(_ addresses: Set<WebAddress>) {
        notices.post("Download cancelled")
        waiting.removeAll { addresses.contains($0.address) }
        progress?.waitingCount = waiting.count
        if let current, addresses.contains(current.download.address) { current.isCancelled.send(true) }
    }

    private func startNext() {
        guard current == nil, let downloader, !waiting.isEmpty else {
            progress?.waitingCount = waiting.count
            return
        }
        let download = waiting.removeFirst()
        let isCancelled = CurrentValueSubject<Bool, Never>(false)
        current = (download, isCancelled)
        progress = Progress(title: download.title, waitingCount: waiting.count)
        downloader.run(download, until: isCancelled.filter(\.self).map { _ in }).runToEnd { [self] in receive($0.get())
        }
    }

    private func receive(_ event: Downloader.Event) {
        switch event {
        case .progress(let received, let total, let isReconnecting):
            var next = progress
            next?.received = received
            next?.total = total
            next?.isReconnecting = isReconnecting
            if next != progress { progress = next }
            return
        case .finished(let path):
            finishedCount += 1
            notices.post("Downloaded to \(path)")
        case .failed(let cause, let isResumable):
            failures.append(cause)
            let advice = isResumable ? " Download it again to resume." : ""
            notices.post("Not downloaded. \(cause)\(advice)", isFailure: true)
        case .cancelled:
            break
        }
        (current, progress) = (nil, nil)
        if waiting.isEmpty { sumUp() }
        startNext()
    }

    private func sumUp() {
        let count = finishedCount + failures.count
        if count > 1, let cause = failures.last {
            notices.post("Not downloaded: \(failures.count) of \(count) files. \(cause)", isFailure: true)
        }
        (finishedCount, failures) = (0, [])
    }
}
