/// The clean-up that is owed when something ends.
@MainActor
final class Lifetime {
    private(set) var hasEnded: Bool = false
    private var actions: [Int: () -> Void] = [:]
    private var nextKey: Int = 0

    /// Runs `action` at the end, or now if that has passed. The result is a key for `forget`.
    @discardableResult
    func onEnd(_ action: @escaping () -> Void) -> Int {
        let key = nextKey
        nextKey += 1
        if hasEnded {
            action()
        } else {
            actions[key] = action
        }
        return key
    }

    func forget(_ key: Int) {
        // Releasing an action can call back, so that waits until the dictionary is settled.
        let action = actions.removeValue(forKey: key)
        withExtendedLifetime(action) {}
    }

    /// Runs the actions in the order they were added.
    func end() {
        hasEnded = true
        let owed = actions.sorted { $0.key < $1.key }
        actions = [:]
        for (_, action) in owed {
            action()
        }
    }
}
