import Reactive

/// A brief message in the status line, such as "Link copied".
@MainActor
package final class NoticeStore {
    package struct Notice: Equatable {
        package var text: String
        package var isFailure: Bool
        package var canBeUndone: Bool = false
        /// Whether the account's dialog has more to say.
        package var concernsAccount: Bool = false
    }

    @Published private(set) var current: Notice?

    /// The last failure that was posted, which a list of problems can show in full after it has passed.
    @Published private(set) var lastFailure: String?

    private let posts: PassthroughSubject<Notice?, Never> = PassthroughSubject()
    private let sightings: PassthroughSubject<String, Never> = PassthroughSubject()

    init(scheduler: any Scheduler) {
        let expiries = posts.debounce(for: .seconds(4), scheduler: scheduler)
            .handleEvents(receiveOutput: { [sightings] notice in
                if let notice, notice.isFailure { sightings.send(notice.text) }
            })
            .map { _ in Notice?.none }
        posts.merge(with: expiries).assign(to: &$current)
    }

    /// Emits the text of each failure that has stood in the status line for its whole time, or been looked up.
    var seenFailures: AnyPublisher<String, Never> { sightings.eraseToAnyPublisher() }

    package func post(_ text: String, isFailure: Bool = false, canBeUndone: Bool = false) {
        if isFailure { lastFailure = text }
        posts.send(Notice(text: text, isFailure: isFailure, canBeUndone: canBeUndone))
    }

    func post(aboutAccount text: String) {
        posts.send(Notice(text: text, isFailure: false, concernsAccount: true))
    }

    /// Says that a key has reached the end of what it moves through.
    func postNoMore() {
        post("There are no more that way")
    }

    func markLastFailureSeen() {
        if let lastFailure { sightings.send(lastFailure) }
    }

    package func clear() {
        if current != nil { posts.send(nil) }
    }
}
