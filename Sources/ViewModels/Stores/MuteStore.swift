import FoundationEssentials
import Library
import Reactive

/// The user's mutes, and their lifting once their time is up.
@MainActor
package final class MuteStore {
    private let library: Library
    private let edits: EditQueue
    private let scheduler: any Scheduler

    init(library: Library, edits: EditQueue, scheduler: any Scheduler) {
        self.library = library
        self.edits = edits
        self.scheduler = scheduler
    }

    /// The time from which a query's ages count back.
    var now: Date { scheduler.date }

    func observe() -> AnyPublisher<[StandingMute], Never> {
        library.observe(scheduler: scheduler) { $0.mutes() }
    }

    func mute(_ mute: Mute, for term: MuteTerm) {
        let expiry = term.duration.map { now + $0 / .seconds(1) }
        edits.perform(library.setMuted(true, mute, until: expiry), summary: "Muted \(term.describe(mute))")
    }

    func unmute(_ mute: Mute) {
        edits.perform(library.setMuted(false, mute), summary: "Unmuted \(mute.name)")
    }

    /// A command does this before it reads. If the library fails, the read reports it.
    package func liftExpired() -> AnyPublisher<Void, Never> {
        library.liftExpiredMutes().map { _ in }.replaceError(with: ())
    }

    /// Lifts each mute as its time is up, for as long as this is subscribed to.
    func liftOnTime() -> AnyPublisher<Void, Never> {
        library.observe(scheduler: scheduler) { $0.liftExpiredMutes() }
            .removeDuplicates()
            .map { [self] expiry -> AnyPublisher<Void, Never> in
                guard let expiry else { return Empty().eraseToAnyPublisher() }
                return Just(()).delay(for: .seconds(expiry.timeIntervalSince(now) + 1), scheduler: scheduler)
            }
            .switchToLatest()
            .flatMap { [self] in liftExpired() }
    }
}
