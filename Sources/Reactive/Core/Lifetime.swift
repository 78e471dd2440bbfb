/// The clean-up that is owed when something ends.
@MainActor
final class Lifetime {
    private(set) var hasEnded: Bool = false
    /// The actions in the order of their keys. One that is forgotten leaves a gap, until half of them are gaps.
    private var entries: [(key: Int, action: (() -> Void)?)] = []
    private var gapCount: Int = 0
    private var nextKey: Int = 0

    /// Runs `action` at the end, or now if that has passed. The result is a key for `forget`.
    @discardableResult
    func onEnd(_ action: @escaping () -> Void) -> Int {
        let key = nextKey
        nextKey = key + 1
        if hasEnded {
            action()
        } else {
            entries.append((key, action))
        }
        return key
    }

    func forget(_ key: Int) {
        guard let index = index(of: key), let action = entries[index].action else { return }
        entries[index].action = nil
        gapCount += 1
        if gapCount > max(8, entries.count / 2) {
            entries.removeAll { $0.action == nil }
            gapCount = 0
        }
        // Releasing an action can call back, so that waits until the entries are settled.
        extendLifetime(action)
    }

    /// Runs the actions in the order they were added.
    func end() {
        hasEnded = true
        guard !entries.isEmpty else { return }
        let owed = entries
        entries = []
        for (_, action) in owed {
            action?()
        }
    }

    private func index(of key: Int) -> Int? {
        let entries = entries
        var candidates = entries.indices
        while !candidates.isEmpty {
            let middle = candidates.lowerBound + candidates.count / 2
            if entries[middle].key == key { return middle }
            candidates = entries[middle].key < key ? middle + 1..<candidates.upperBound : candidates.lowerBound..<middle
        }
        return nil
    }
}
