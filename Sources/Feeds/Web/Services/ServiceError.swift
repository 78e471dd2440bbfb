import FoundationEssentials

/// Why a service gave no answer. It never holds an API key.
package struct ServiceError: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        case offline
        case unknownHost
        case badCertificate
        case timedOut
        case missingKey
        case refusedKey
        case rateLimited(until: Date?)
        /// The service understood the request and declined it, as it does for an unknown movie.
        case refusedRequest
        /// The server lets in only what passes its test for a browser.
        case challenged
        /// The feed has ended for good.
        case gone
        /// Something public led to this machine or its network.
        case localAddress
        case serverFault
        /// The user's program that gives a feed has failed.
        case programFault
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

    /// Makes the error that a status means when the service's own error codes say no more. Fails for a success.
    package init?(status: Int, service: Service, message: String? = nil) {
        let kind: Kind
        switch status {
        case 200..<300: return nil
        case 401 where service.apiKey != nil: kind = .refusedKey
        case 408, 504: kind = .timedOut
        case 429: kind = .rateLimited(until: nil)
        case 400..<500: kind = .refusedRequest
        case 500..<600: kind = .serverFault
        default: kind = .unreadableAnswer
        }
        self.init(kind, service: service, message: message ?? "The server answered with status \(status).")
    }

    package init(_ failure: HTTPError, service: Service) {
        let kind: Kind =
            switch failure.kind {
            case .offline, .unreachable: .offline
            case .unknownHost: .unknownHost
            case .badCertificate: .badCertificate
            case .localAddress: .localAddress
            case .timedOut, .tooSlow: .timedOut
            case .reset, .truncated, .tooManyRedirects, .refusedRedirect: .serverFault
            case .tooLarge, .malformed: .unreadableAnswer
            case .invalidRequest: .refusedRequest
            }
        self.init(kind, service: service, message: failure.message)
    }

    package init(unreadable body: Data, service: Service) {
        let opening = String(decoding: body.prefix(512), as: UTF8.self).trimmed.lowercased()
        let message =
            if opening.isEmpty {
                "The answer was empty."
            } else if opening.hasPrefix("<!doctype html") || opening.hasPrefix("<html") {
                "A web page came in place of data. It may be the network's login page."
            } else {
                "The answer was not in the form that the service documents."
            }
        self.init(.unreadableAnswer, service: service, message: message)
    }

    /// Whether the service was never reached. A network with no way out, or with a login page, can look like any of these.
    package var isUnreachable: Bool {
        [.offline, .unknownHost, .badCertificate].contains(kind)
    }

    package var isRateLimit: Bool {
        if case .rateLimited = kind { true } else { false }
    }

    /// What went wrong, as a sentence that names the service.
    package var cause: String {
        switch kind {
        case .offline: "\(service.name) could not be reached."
        case .unknownHost: "\(service.name)'s server was not found."
        case .badCertificate: "\(service.name)'s certificate could not be trusted."
        case .challenged: "\(service.name) lets in only browsers."
        case .gone: "\(service.name) has gone."
        case .localAddress: "\(service.name) leads to a local address."
        case .timedOut: "\(service.name) took too long to answer."
        case .missingKey: "\(service.name) needs a key."
        case .refusedKey: "\(service.name) refused the key."
        case .rateLimited: "\(service.name)'s rate limit has been reached."
        case .refusedRequest: "\(service.name) declined the request."
        case .serverFault: "\(service.name) has a fault on its side."
        case .programFault: "\(service.name)'s program failed."
        case .unreadableAnswer: "\(service.name) sent an answer that could not be read."
        case .storage: "\(service.name) could not be read or written."
        }
    }

    /// What the user can do about it.
    package func remedy(now: Date) -> String {
        switch (kind, service.apiKey) {
        case (.offline, _): "Check the network connection, then try again."
        case (.unknownHost, _): "Check the address and the network connection, then try again."
        case (.badCertificate, _):
            "Check this machine's clock. If the certificate is your own, name it in SSL_CERT_FILE."
        case (.challenged, _): "Open it in a browser, or try another user_agent."
        case (.gone, _): "Unfollow it, or look on its site for a new address."
        case (.localAddress, _): "If you trust that address, give it yourself."
        case (.timedOut, _): "Try again in a moment."
        case (.missingKey, let key?): "Get a free key at \(key.signUpPage) and set \(key.variable) to it."
        case (.refusedKey, let key?): "Check \(key.variable), or get a new key at \(key.signUpPage)."
        case (.missingKey, nil), (.refusedKey, nil), (.serverFault, _), (.rateLimited(until: nil), _):
            "Try again later."
        case (.rateLimited(until: let end?), _): "Try again \(Self.phrase(forWait: end.timeIntervalSince(now)))."
        case (.programFault, _): "Mend the program, or its run line in the settings, then try again."
        case (.storage, _): "Mend that, then try again."
        case (.refusedRequest, _): "Try another choice or search."
        case (.unreadableAnswer, _): "If this network has a login page, sign in. Otherwise try again later."
        }
    }

    /// Rounds up, so that the limit is over when the user comes back.
    private static func phrase(forWait seconds: TimeInterval) -> String {
        guard seconds > 0 else { return "now" }
        let (length, unit): (TimeInterval, String) =
            switch seconds {
            case ..<60: (1, "second")
            case ..<7200: (60, "minute")
            default: (3600, "hour")
            }
        guard let count = Int(exactly: (seconds / length).rounded(.up)) else { return "later" }
        return "in \(count.counting(unit))"
    }
}
