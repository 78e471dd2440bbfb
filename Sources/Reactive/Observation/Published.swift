/// A property whose values can be subscribed to through `$name`.
///
/// A write signals `objectWillChange`, emits the new value and only then stores it, so a subscriber that reads the
/// property sees the old value.
@MainActor
@propertyWrapper
public struct Published<Value> {
    private let storage: Storage
    private let assignments: Assignments = Assignments()

    /// Makes a property with a first value.
    public init(wrappedValue: Value) {
        storage = Storage(value: wrappedValue)
    }

    // The setters do not mutate, so subscribers may read the property while it is being written.
    public var wrappedValue: Value {
        get { storage.value }
        nonmutating set { storage.write(newValue) }
    }

    /// The property's publisher. The setter exists only so that `assign(to: &$name)` compiles.
    public var projectedValue: Publisher {
        get { Publisher(storage: storage, assignments: assignments) }
        nonmutating set {}
    }

    /// Publishes a property's current value and then each new one. It never completes.
    public struct Publisher: Reactive.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let storage: Storage
        /// The reference is weak, so that a pipeline which both reads and writes the property ends with its owner.
        fileprivate weak var assignments: Assignments?

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            Outlet<Value, Never>.open(to: subscriber) { [storage] outlet in
                storage.broadcaster.add(outlet) { storage.value }
            }
        }
    }

    @MainActor
    fileprivate final class Storage {
        let broadcaster: Broadcaster<Value, Never> = Broadcaster()
        var objectWillChange: ObservableObjectPublisher?
        private(set) var value: Value

        init(value: Value) {
            self.value = value
        }

        func write(_ newValue: Value) {
            objectWillChange?.send()
            broadcaster.send(newValue)
            value = newValue
        }
    }
}

extension Published: ObservedProperty {
    var objectWillChange: ObservableObjectPublisher? {
        get { storage.objectWillChange }
        nonmutating set { storage.objectWillChange = newValue }
    }
}

extension Publisher where Failure == Never {
    /// Writes every value to a published property for as long as the property's owner lives.
    public func assign(to published: inout Published<Output>.Publisher) {
        guard let lifetime = published.assignments?.lifetime else { return }
        let inlet = Inlet<Output, Never>(during: lifetime)
        inlet.request(.unlimited)
        inlet.connect(to: self, receiveValue: published.storage.write, receiveCompletion: { _ in })
    }
}

/// Cancels the pipelines that write to a property when the property goes away.
@MainActor
private final class Assignments {
    let lifetime: Lifetime
    private let token: AnyCancellable

    init() {
        lifetime = Lifetime()
        token = AnyCancellable(lifetime.end)
    }
}
