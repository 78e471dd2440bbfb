import FoundationEssentials

extension ServiceError {
    /// What went wrong, as a sentence that names the service.
    package var cause: String {
        switch kind {
        case .offline: "\(service.name) could not be reached."
        case .timedOut: "\(service.name) took too long to answer."
        case .missingKey: "\(service.name) needs a key."
        case .refusedKey: "\(service.name) refused the key."
        case .rateLimited: "\(service.name)'s rate limit has been reached."
        case .refusedRequest: "\(service.name) declined the request."
        case .serverFault: "\(service.name) has a fault on its side."
        case .unreadableAnswer: "\(service.name) sent an answer that could not be read."
        case .storage: "\(service.name) could not be read or written."
        }
    }

    /// What the user can do about it.
    package func remedy(now: Date) -> String {
        switch (kind, service.apiKey) {
        case (.offline, _): "Check the network connection, then try again."
        case (.timedOut, _): "Try again in a moment."
        case (.missingKey, let key?): "Get a free key at \(key.signUpPage) and set \(key.variable) to it."
        case (.refusedKey, let key?): "Check \(key.variable), or get a new key at \(key.signUpPage)."
        case (.missingKey, nil), (.refusedKey, nil), (.serverFault, _), (.rateLimited(until: nil), _):
            "Try again later."
        case (.rateLimited(until: let end?), _): "Try again \(Self.phrase(forWait: end.timeIntervalSince(now)))."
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
