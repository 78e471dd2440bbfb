import Feeds
import FoundationEssentials

extension Service {
    init(feedName: String) {
        self.init(name: feedName, credit: feedName)
    }
}

extension ServiceError {
    /// The columns of `feeds` that `init(from:feedName:)` reads.
    static let columns: SQL = "failure_kind, failure_message, retry_after"

    var storedKind: String {
        switch kind {
        case .offline: "offline"
        case .unknownHost: "unknown-host"
        case .badCertificate: "bad-certificate"
        case .challenged: "challenged"
        case .gone: "gone"
        case .localAddress: "local-address"
        case .timedOut: "timed-out"
        case .rateLimited: "rate-limited"
        case .missingKey, .refusedKey, .refusedRequest: "refused"
        case .serverFault: "server-fault"
        case .programFault: "program-fault"
        case .unreadableAnswer, .storage: "unreadable"
        }
    }

    var retryDate: Date? {
        guard case .rateLimited(let date) = kind else { return nil }
        return date
    }

    init?(from row: inout Statement.Row, feedName: String) {
        let (name, message, retryDate) = (row.optionalText(), row.optionalText(), row.date())
        guard let name else { return nil }
        let kind: Kind =
            switch name {
            case "offline": .offline
            case "unknown-host": .unknownHost
            case "bad-certificate": .badCertificate
            case "challenged": .challenged
            case "gone": .gone
            case "local-address": .localAddress
            case "timed-out": .timedOut
            case "rate-limited": .rateLimited(until: retryDate)
            case "refused": .refusedRequest
            case "server-fault": .serverFault
            case "program-fault": .programFault
            default: .unreadableAnswer
            }
        self.init(kind, service: Service(feedName: feedName), message: message)
    }
}
