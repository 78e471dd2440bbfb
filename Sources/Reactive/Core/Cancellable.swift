/// Something under way that can be stopped.
@MainActor
public protocol Cancellable {
    /// Stops the activity. Calling it again does nothing.
    func cancel()
}

extension Cancellable {
    /// Keeps the activity going for as long as `set` holds it.
    public func store(in set: inout Set<AnyCancellable>) {
        set.insert(token)
    }

    /// Keeps the activity going for as long as `collection` holds it.
    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(token)
    }

    private var token: AnyCancellable {
        self as? AnyCancellable ?? AnyCancellable(self)
    }
}

/// A token that runs an action once, when it is cancelled or released.
@MainActor
public final class AnyCancellable: Cancellable {
    private var action: (() -> Void)?

    /// Makes a token that runs `cancel`.
    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    /// Makes a token that cancels `canceller`.
    public init(_ canceller: some Cancellable) {
        action = { canceller.cancel() }
    }

    isolated deinit {
        cancel()
    }

    public func cancel() {
        let action = action
        self.action = nil
        action?()
    }
}

extension AnyCancellable: Hashable {
    public nonisolated static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool {
        lhs === rhs
    }

    public nonisolated func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
