/// An object that signals before any of its `@Published` properties changes.
@MainActor
public protocol ObservableObject: AnyObject {
    /// Signals before each change. An object with no published property must declare this itself.
    var objectWillChange: ObservableObjectPublisher { get }
}

extension ObservableObject {
    /// The publisher that the object's published properties share. Each access reflects, so subscribe once.
    public var objectWillChange: ObservableObjectPublisher {
        let properties = sequence(first: Mirror(reflecting: self), next: \.superclassMirror)
            .flatMap(\.children)
            // Only a wrapper's storage is named so, and a cast that fails is slow.
            .filter { $0.label?.hasPrefix("_") == true }
            .compactMap { $0.value as? any ObservedProperty }
        precondition(!properties.isEmpty, "\(Self.self) has no @Published property and must declare objectWillChange")

        let publisher = properties.first?.objectWillChange ?? ObservableObjectPublisher()
        for property in properties {
            property.objectWillChange = publisher
        }
        return publisher
    }
}

/// The signal that an observable object is about to change.
public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

    /// Makes a publisher with no subscribers.
    public init() {}

    /// Tells the subscribers that a change is coming.
    public func send() {
        subject.send()
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
        subject.subscribe(subscriber)
    }
}

/// A `Published` of any value type, as reflection finds it.
@MainActor
protocol ObservedProperty {
    var objectWillChange: ObservableObjectPublisher? { get nonmutating set }
}
