import Feeds
import Reactive

extension Publisher where Failure == ServiceError {
    /// Transforms what each answer says, and keeps its date.
    package func mapValue<Old, New>(_ transform: @escaping (Old) -> New) -> Answers<New> where Output == Answer<Old> {
        map { Answer(transform($0.value), date: $0.date) }
    }
}
