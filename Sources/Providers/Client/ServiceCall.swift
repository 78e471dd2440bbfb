import Feeds
import FoundationEssentials

/// The steps of one call to a service that touch the disk or decode, and so run on the worker.
struct ServiceCall<Value: Sendable>: Sendable {
    /// TMDb's terms allow its data to be kept for six months, and nothing older is worth showing.
    private static var longestKept: Duration { .days(180) }
    private static var messageLimit: Int { 400 }

    let endpoint: Endpoint<Value>
    let profile: ServiceProfile
    let cache: DiskCache?
    let limits: RateLimits

    private var cacheKey: String {
        "\(profile.account) \(endpoint.request.address)"
    }

    func cachedAnswer(now: Date) -> Answer<Value>? {
        guard endpoint.lifetime != nil, let entry = cache?.entry(for: cacheKey) else { return nil }
        guard now.timeIntervalSince(entry.date) < Self.longestKept.timeInterval else {
            cache?.removeEntry(for: cacheKey)
            return nil
        }
        return try? Answer(endpoint.decode(entry.data), date: entry.date)
    }

    /// An answer from the future, after the clock was set back, is stale.
    func isFresh(_ answer: Answer<Value>, now: Date) -> Bool {
        let age = now.timeIntervalSince(answer.date)
        return age >= 0 && age < (endpoint.lifetime?.timeInterval ?? 0)
    }

    /// The request with its API key, or a failure if the service has asked to be left alone or its quota is spent.
    func permittedRequest(now: Date) -> Result<HTTPRequest, ServiceError> {
        let asked = limits.pause(for: profile.account, now: now)
        if let pause = asked ?? profile.quota.flatMap({ limits.spend($0, for: profile.account, now: now) }) {
            return .failure(
                ServiceError(.rateLimited(until: pause.end), service: profile.service, message: pause.message))
        }
        return .success(profile.credential?.signing(endpoint.request) ?? endpoint.request)
    }

    func accept(_ response: HTTPResponse, now: Date) -> Result<Answer<Value>, ServiceError> {
        if let error = profile.readError(response) {
            return .failure(recordRateLimit(in: presentable(error), response: response, now: now))
        }
        return endpoint.extractBody(response).flatMap { accept($0, now: now) }
    }

    private func accept(_ body: Data, now: Date) -> Result<Answer<Value>, ServiceError> {
        guard let value = try? endpoint.decode(body) else {
            return .failure(ServiceError(unreadable: body, service: profile.service))
        }
        if endpoint.lifetime != nil, profile.credential?.secret.appears(in: body) != true {
            cache?.store(DiskCache.Entry(data: body, date: now), for: cacheKey)
        }
        return .success(Answer(value, date: now))
    }

    /// Caches a value that was put together here, and so has no body.
    func store(_ value: Value, now: Date) -> Answer<Value> where Value: Encodable {
        if let cache, let body = try? JSONEncoder().encode(value) {
            cache.store(DiskCache.Entry(data: body, date: now), for: cacheKey)
        }
        return Answer(value, date: now)
    }

    func error(for failure: HTTPError) -> ServiceError {
        presentable(ServiceError(failure, service: profile.service))
    }

    /// Makes the message one short line with no API key in it.
    private func presentable(_ error: ServiceError) -> ServiceError {
        guard let line = error.message?.plainLine else { return ServiceError(error.kind, service: error.service) }
        let safe = profile.credential?.secret.hidden(in: line) ?? line
        let short = safe.count > Self.messageLimit ? safe.prefix(Self.messageLimit) + "…" : safe
        return ServiceError(error.kind, service: error.service, message: short)
    }

    private func recordRateLimit(in error: ServiceError, response: HTTPResponse, now: Date) -> ServiceError {
        guard case .rateLimited(let stated) = error.kind else { return error }
        let asked = response.retryDate(now: now) ?? stated ?? now + profile.rateLimitPause.timeInterval
        let pause = limits.beginPause(for: profile.account, until: asked, message: error.message, now: now)
        return ServiceError(.rateLimited(until: pause.end), service: error.service, message: error.message)
    }
}
