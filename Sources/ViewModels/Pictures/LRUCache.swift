/// A cache that forgets what was used longest ago.
package struct LRUCache<Key: Hashable, Value> {
    private struct Entry {
        var value: Value
        var cost: Int
        var lastUse: Int
    }

    private let budget: Int
    private var entries: [Key: Entry] = [:]
    private var uses: Int = 0

    /// What all the values cost together.
    package private(set) var cost: Int = 0

    var isEmpty: Bool { entries.isEmpty }

    package init(budget: Int) {
        self.budget = budget
    }

    package subscript(key: Key) -> Value? {
        entries[key]?.value
    }

    package mutating func insert(_ value: Value, for key: Key, cost: Int = 1) {
        remove(key)
        uses += 1
        self.cost += cost
        entries[key] = Entry(value: value, cost: cost, lastUse: uses)
    }

    mutating func remove(_ key: Key) {
        cost -= entries.removeValue(forKey: key)?.cost ?? 0
    }

    mutating func removeAll() {
        entries = [:]
        cost = 0
    }

    /// Forgets values until the cache is within its budget. The keys in use count as just used, and are never
    /// forgotten. Unless they are charged for, the whole budget is left to the others.
    package mutating func trim(keeping inUse: Set<Key> = [], chargingForThem isCharging: Bool = false) {
        uses += 1
        var allowance = budget
        for key in inUse {
            entries[key]?.lastUse = uses
            if !isCharging { allowance += entries[key]?.cost ?? 0 }
        }

        guard cost > allowance else { return }
        let spare = entries.filter { !inUse.contains($0.key) }
        for (key, _) in spare.sorted(by: { $0.value.lastUse < $1.value.lastUse }) where cost > allowance {
            remove(key)
        }
    }
}
