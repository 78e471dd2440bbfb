import Feeds

/// What all of one service's endpoints have in common.
package struct ServiceProfile: Sendable {
    package typealias ErrorReader = @Sendable (HTTPResponse) -> ServiceError?

    let service: Service
    let credential: Credential?
    let rateLimitPause: Duration
    let quota: Quota?
    let readError: ErrorReader

    /// The name under which this API key's answers and limits are stored.
    var account: String {
        "\(service.name) \(credential?.fingerprint ?? 0)"
    }

    /// What is wrong with the API key, when that is plain without asking.
    var keyError: ServiceError? {
        guard let credential else {
            return service.apiKey == nil ? nil : ServiceError(.missingKey, service: service)
        }
        let message = "The key holds a space or another character that no key has."
        return credential.isWellFormed ? nil : ServiceError(.refusedKey, service: service, message: message)
    }

    /// Describes a service to the client.
    ///
    /// - Parameters:
    ///   - service: The service. If it names an API key, nothing is sent without a credential.
    ///   - credential: The user's API key.
    ///   - rateLimitPause: How long to stay away after a rate limit that does not say when it ends.
    ///   - quota: The requests to keep within, for a service that a user could take past its limit.
    ///   - readError: The failure in a response, or nil if it is an answer. By default the status decides.
    package init(
        _ service: Service, credential: Credential? = nil, rateLimitPause: Duration = .seconds(60),
        quota: Quota? = nil, readError: ErrorReader? = nil
    ) {
        self.service = service
        self.credential = credential
        self.rateLimitPause = rateLimitPause
        self.quota = quota
        self.readError = readError ?? { ServiceError($0, service: service) }
    }
}
