extension Sequence {
    /// The keys that more than one element has.
    func repeated<Key: Hashable>(_ key: (Element) -> Key?) -> Set<Key> {
        var seen: Set<Key> = []
        return Set(compactMap(key).filter { !seen.insert($0).inserted })
    }
}
