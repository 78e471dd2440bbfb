import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// Matches imported rows to a provider's movies, and learns of every entry what a filter will ask.
@MainActor
struct MovieUpdater {
    private typealias Outcome = Result<(old: MovieEntry, new: MovieEntry), ServiceError>

    private static let batchSize: Int = 24
    private static let requestsAtOnce: Int = 4
    /// Movies come to streaming services and leave them.
    private static let offerLifetime: TimeInterval = 7 * 86_400

    let store: MovieStore
    let provider: any MovieProvider
    let country: String
    /// How long it may go on, or nil for as long as it takes.
    let patience: Duration?
    let scheduler: any Scheduler

    private var source: String { "\(provider.service.name) \(country)" }

    /// Works down a list and writes a batch at a time, so stopping loses little. It fails once a whole batch has.
    func update(_ list: OwnList, freshness: Freshness) -> AnyPublisher<Void, ServiceError> {
        let whole = writeBatches(of: list, freshness: freshness).reduce(()) { _, _ in }
        guard let patience else { return whole }
        let timeout = Just(()).delay(for: patience, scheduler: scheduler).setFailureType(to: ServiceError.self)
        return whole.merge(with: timeout).first()
    }

    private func writeBatches(of list: OwnList, freshness: Freshness) -> AnyPublisher<Void, ServiceError> {
        store.read().mapError(ServiceError.init)
            .map { $0.entries(on: list).filter { isDue($0, on: list, freshness: freshness) } }
            .flatMap { Self.batches(of: $0).publisher }
            .concatMap { batch in
                batch.publisher
                    .flatMap(maxPublishers: .max(Self.requestsAtOnce)) { entry in
                        lookUp(entry).map { (old: entry, new: $0) }.results()
                    }
                    .collect()
                    .flatMap { record($0, on: list) }
            }
    }

    /// The top of the list is soon done. After that a long list is written less often, as each write has it read again.
    private static func batches(of entries: [MovieEntry]) -> [[MovieEntry]] {
        Array(entries.prefix(batchSize)).batches(of: batchSize)
            + Array(entries.dropFirst(batchSize)).batches(of: max(batchSize, entries.count / 50))
    }

    private func isDue(_ entry: MovieEntry, on list: OwnList, freshness: Freshness) -> Bool {
        guard entry.match != .declined else { return false }
        guard let lookup = entry.lookup else { return true }
        if entry.match == .notFound { return freshness == .latest || lookup.source != source }
        guard provider.isComplete else { return false }
        let isOld = freshness == .latest || scheduler.date.timeIntervalSince(lookup.date) > Self.offerLifetime
        return lookup.source != source || isOld && list == .watchlist
    }

    private func lookUp(_ entry: MovieEntry) -> AnyPublisher<MovieEntry, ServiceError> {
        matched(entry).flatMap(completed)
            .catch { error -> AnyPublisher<MovieEntry, ServiceError> in
                guard error.kind == .refusedRequest else { return Fail(error: error).eraseToAnyPublisher() }
                var unknown = entry
                if entry.match == .waiting { unknown.match = .notFound }
                return Just(unknown).setFailureType(to: ServiceError.self)
            }
            .map { entry in
                var entry = entry
                entry.lookup = MovieEntry.Lookup(date: scheduler.date, source: source)
                return entry
            }
    }

    private func matched(_ entry: MovieEntry) -> AnyPublisher<MovieEntry, ServiceError> {
        guard entry.movie.providerIDs.isEmpty else { return Just(entry).setFailureType(to: ServiceError.self) }
        return MovieMatcher(provider: provider).match(for: entry.movie).map { match in
            var entry = entry
            entry.setMatch(match?.movie, as: match.map { $0.isSure ? .sure : .doubtful } ?? .notFound)
            return entry
        }
    }

    private func completed(_ entry: MovieEntry) -> AnyPublisher<MovieEntry, ServiceError> {
        guard !entry.movie.providerIDs.isEmpty else { return Just(entry).setFailureType(to: ServiceError.self) }
        return summary(of: entry).first().map { answer in
            var entry = entry
            entry.movie.fill(from: answer.value.movie)
            if entry.match == nil { entry.movie.year = entry.movie.year ?? answer.value.movie.year }
            entry.hasEnded = answer.value.run?.hasEnded
            if entry.match == .waiting || entry.match == .notFound { entry.match = .sure }
            return entry
        }
    }

    /// A file may not say that an id of IMDb's is for a series, which Cinemeta has to be told.
    private func summary(of entry: MovieEntry) -> Answers<MovieDetails> {
        provider.summary(of: entry.movie).catch { error -> Answers<MovieDetails> in
            var series = entry.movie
            series.kind = .series
            let isWorthTrying = error.kind == .refusedRequest && entry.movie.tmdbID == nil && series != entry.movie
            return isWorthTrying ? provider.summary(of: series) : Fail(error: error).eraseToAnyPublisher()
        }
    }

    private func record(_ outcomes: [Outcome], on list: OwnList) -> AnyPublisher<Void, ServiceError> {
        let lookups = outcomes.compactMap { try? $0.get() }
        if lookups.isEmpty, case .failure(let error) = outcomes.first {
            return Fail(error: error).eraseToAnyPublisher()
        }
        return store.record(lookups, on: list).map { _ in }.mapError(ServiceError.init)
    }
}
