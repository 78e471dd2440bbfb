import Feeds
import FoundationEssentials
import Reactive

/// Asks services on their providers' behalf, minding the cache, rate limits and API keys.
@MainActor
package final class ServiceClient {
    private let transport: any HTTPTransport
    private let worker: any Worker
    private let scheduler: any Scheduler
    private let cache: DiskCache?
    private let limits: RateLimits

    /// With no cache folder nothing is cached, and a rate limit is remembered in memory alone.
    package init(transport: any HTTPTransport, worker: any Worker, scheduler: any Scheduler, cacheFolder: URL?) {
        self.transport = transport
        self.worker = worker
        self.scheduler = scheduler
        cache = cacheFolder.map { DiskCache(folder: $0.appending(path: "answers"), sizeLimit: 64 << 20) }
        limits = RateLimits(cacheFolder: cacheFolder)
    }

    package func answers<Value>(
        to endpoint: Endpoint<Value>, from profile: ServiceProfile, freshness: Freshness
    ) -> Answers<Value> {
        if let error = profile.keyError {
            return Fail(error: error).eraseToAnyPublisher()
        }
        let call = ServiceCall(endpoint: endpoint, profile: profile, cache: cache, limits: limits)
        return answers(to: call, freshness: freshness) { _ in self.liveAnswer(to: call) }
    }

    /// Caches something that takes many requests as one answer, under `name`. The last of the drafts is the whole.
    /// The others are passed on only while the user has nothing better to look at.
    func answers<Value: Codable>(
        assembledFrom drafts: AnyPublisher<Value, ServiceError>, named name: WebAddress, lifetime: Duration,
        from profile: ServiceProfile, freshness: Freshness
    ) -> Answers<Value> {
        let endpoint = Endpoint(name, lifetime: lifetime, json: Value.self) { $0 }
        let call = ServiceCall(endpoint: endpoint, profile: profile, cache: cache, limits: limits)
        return answers(to: call, freshness: freshness) { [self] isCached in
            var latest: Value?
            let whole = Deferred { latest.publisher }
                .flatMap { value in self.runOnWorker { now in .success(call.store(value, now: now)) } }
            return drafts.handleEvents(receiveOutput: { latest = $0 })
                .filter { _ in !isCached && freshness == .recent }
                .map { [scheduler] in Answer($0, date: scheduler.date) }
                .append(whole)
        }
    }

    /// An answer that is known without asking, such as the empty page past a service's cap.
    package func answer<Value>(_ value: Value) -> Answers<Value> {
        Just(Answer(value, date: scheduler.date)).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
    }

    private func answers<Value>(
        to call: ServiceCall<Value>, freshness: Freshness, live: @escaping (_ isCached: Bool) -> Answers<Value>
    ) -> Answers<Value> {
        runOnWorker { now in .success(call.cachedAnswer(now: now)) }
            .flatMap { (cached: Answer<Value>?) -> Answers<Value> in
                guard let cached else { return live(false) }
                if freshness == .recent, call.isFresh(cached, now: self.scheduler.date) {
                    return Just(cached).setFailureType(to: ServiceError.self).eraseToAnyPublisher()
                }
                return live(true).prepend(cached).eraseToAnyPublisher()
            }
            .eraseToAnyPublisher()
    }

    private func liveAnswer<Value>(to call: ServiceCall<Value>) -> Answers<Value> {
        runOnWorker { now in call.permittedRequest(now: now) }
            .flatMap { request in self.transport.publisher(for: request).mapError { call.error(for: $0) } }
            .flatMap { response in self.runOnWorker { now in call.accept(response, now: now) } }
            .eraseToAnyPublisher()
    }

    /// Hands the work the date at which it was subscribed to, so that a publisher can be polled.
    private func runOnWorker<Value: Sendable>(
        _ work: @escaping @Sendable (Date) -> Result<Value, ServiceError>
    ) -> AnyPublisher<Value, ServiceError> {
        Deferred { [worker, scheduler] in
            worker.run { [now = scheduler.date] in work(now) }
        }
        .eraseToAnyPublisher()
    }
}
