import Feeds

/// Puts items that arrive in any order back in rank order. A story is let through once all above it have answered.
struct RankedStories {
    typealias Arrival = Result<Story?, ServiceError>

    private(set) var stories: [Story] = []
    private var awaited: Range<Int>
    private var early: [Int: Arrival] = [:]
    private var failure: ServiceError?

    /// Places in the ranking are counted from 0.
    init(places: Range<Int>) {
        awaited = places
    }

    var isComplete: Bool { awaited.isEmpty }

    /// A failure costs only its own row, unless no row is left.
    var outcome: Result<[Story], ServiceError> {
        guard stories.isEmpty, let failure else { return .success(stories) }
        return .failure(failure)
    }

    func adding(_ arrival: Arrival, at place: Int) -> RankedStories {
        var ranked = self
        ranked.early[place] = arrival
        ranked.release()
        return ranked
    }

    private mutating func release() {
        while let place = awaited.first, let arrival = early.removeValue(forKey: place) {
            awaited.removeFirst()
            switch arrival {
            case .success(var story?):
                story.rank = place + 1
                stories.append(story)
            case .success(nil):
                break
            case .failure(let error):
                failure = error
            }
        }
    }
}
