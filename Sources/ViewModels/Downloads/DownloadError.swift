import Desktop
import Feeds

/// Why one try at a download did not finish it.
struct DownloadError: Error, Sendable {
    enum Kind {
        /// The transfer broke off, or has to begin again.
        case interrupted
        /// The server cannot be had just now, which is worth waiting out only if it was there before.
        case unavailable
        case lasting
    }

    let kind: Kind
    let message: String
}

extension DownloadError {
    init(_ error: HTTPError) {
        let kind: Kind =
            switch error.kind {
            case .reset, .truncated, .tooSlow: .interrupted
            case .offline, .unknownHost, .unreachable, .timedOut: .unavailable
            default: .lasting
            }
        self.init(kind: kind, message: error.message)
    }

    init(refusal response: HTTPResponse) {
        self.init(
            kind: response.status >= 500 || response.status == 408 ? .unavailable : .lasting,
            message: "\(response.address.host) answered with status \(response.status).")
    }

    init(_ failure: DownloadFolder.Failure) {
        self.init(kind: .lasting, message: failure.message)
    }
}
