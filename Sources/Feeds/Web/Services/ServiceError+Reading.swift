import FoundationEssentials

extension ServiceError {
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
            case .offline, .unknownHost, .unreachable, .badCertificate: .offline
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
}
