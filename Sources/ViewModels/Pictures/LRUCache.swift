/// A cache that forgets what was used longest ago.
struct LRUCache<Key: Hashable, Value> {
    private struct Entry {
        var value: Value
        var cost: Int
        var lastUse: Int
    }

    private let budget: Int
    private var entries: [Key: Entry] = [:]
    private var uses: Int = 0

    var isEmpty: Bool { entries.isEmpty }

    init(budget: Int) {
        self.budget = budget
    }

    subscript(key: Key) -> Value? {
        entries[key]?.value
    }

    mutating func insert(_ value: Value, for key: Key, cost: Int = 1) {
        uses += 1
        entries[key] = Entry(value: value, cost: cost, lastUse: uses)
    }

    mutating func remove(_ key: Key) {
        entries[key] = nil
    }

    mutating func removeAll() {
        entries = [:]
    }

    /// Comes within the budget. The keys in use count as just used, and are neither charged for nor forgotten.
    mutating func trim(keeping inUse: Set<Key> = []) {
        uses += 1
        for key in inUse {
            entries[key]?.lastUse = uses
        }

        let spare = entries.filter { !inUse.contains($0.key) }
        var cost = spare.values.reduce(0) { $0 + $1.cost }
        guard cost > budget else { return }
        for (key, entry) in spare.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where cost > budget {
            entries[key] = nil
            cost -= entry.cost
        }
    }
}
