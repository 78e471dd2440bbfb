import FoundationEssentials

/// Why a service gave no answer. It never holds an API key.
package struct ServiceError: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case offline
        case timedOut
        case missingKey
        case refusedKey
        case rateLimited(until: Date?)
        /// The service understood the request and declined it, as it does for an unknown movie.
        case refusedRequest
        case serverFault
        case unreadableAnswer
        /// What is kept on this machine could not be read or written.
        case storage
    }

    package var kind: Kind
    package var service: Service
    /// The service's own words, or the network's when the service was never reached.
    package var message: String?

    package init(_ kind: Kind, service: Service, message: String? = nil) {
        self.kind = kind
        self.service = service
        self.message = message
    }
}
