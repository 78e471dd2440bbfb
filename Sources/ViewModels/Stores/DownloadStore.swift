import Desktop
import Feeds
import Reactive

/// Downloads articles' enclosures to the download folder.
@MainActor
package final class DownloadStore {
    init(
        folder: DownloadFolder?, transport: any HTTPTransport, notices: NoticeStore, worker: any Worker,
        scheduler: any Scheduler
    ) {}

    package func download(_ articles: [Article]) {}
}
