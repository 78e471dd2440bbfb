import Feeds
import Library

// What the commands that keep subscriptions work from.
extension Context {
    /// The sample needs no network, so `--offline` does not hinder it.
    var isOffline: Bool { invocation.has(.offline) && !invocation.has(.demo) }

    func library() -> Library {
        let isSample = invocation.has(.demo)
        if isSample { Console.warn(["SAMPLE: everything here is invented, and nothing is kept."]) }
        return wiring.library(isSample: isSample)
    }

    func refresher(for library: Library) throws(Failure) -> Refresher {
        wiring.refresher(for: library, transport: try feedTransport())
    }

    func feedFinder() throws(Failure) -> FeedFinder {
        wiring.feedFinder(transport: try feedTransport())
    }

    private func feedTransport() throws(Failure) -> any HTTPTransport {
        try wiring.transport(isSample: invocation.has(.demo), isOffline: isOffline)
    }
}
