import Feeds
import FoundationEssentials
import Reactive

/// What a service said, and when.
package struct Answer<Value: Sendable>: Sendable {
    package var value: Value
    package var date: Date

    package init(_ value: Value, date: Date) {
        self.value = value
        self.date = date
    }
}

/// Emits the cached answer, if there is one, and then, unless that was fresh, the service's own answer or failure.
package typealias Answers<Value: Sendable> = AnyPublisher<Answer<Value>, ServiceError>
