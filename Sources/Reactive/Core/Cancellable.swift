import Dispatch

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

/// A token that runs an action once, when it is cancelled or released. A release on the main actor runs it at once,
/// and a release elsewhere sends it there.
@MainActor
public final class AnyCancellable: Cancellable {
    @MainActor
    private final class Action {
        private var work: (() -> Void)?

        init(_ work: @escaping () -> Void) {
            self.work = work
        }

        isolated deinit {
            run()
        }

        func run() {
            let work = work
            self.work = nil
            work?()
        }
    }

    private let action: Action

    /// Makes a token that runs `cancel`.
    public init(_ cancel: @escaping () -> Void) {
        action = Action(cancel)
    }

    /// Makes a token that cancels `canceller`.
    public init(_ canceller: some Cancellable) {
        action = Action { canceller.cancel() }
    }

    // An isolated `deinit` knows the main actor only by its thread or its task, and under `dispatchMain()` a block on
    // the main queue has neither. The action's own `deinit` serves every other case.
    deinit {
        guard DispatchQueue.isOnMain else { return }
        MainActor.assumeIsolated { action.run() }
    }

    public func cancel() {
        action.run()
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

extension DispatchQueue {
    private static let mainKey: DispatchSpecificKey<Bool> = {
        let key = DispatchSpecificKey<Bool>()
        main.setSpecific(key: key, value: true)
        return key
    }()

    /// Whether the caller is on the main queue. Unlike `dispatchPrecondition`, it does not trap when it is not.
    fileprivate static var isOnMain: Bool {
        getSpecific(key: mainKey) ?? false
    }
}
