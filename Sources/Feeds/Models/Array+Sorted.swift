extension Array {
    /// The elements in the order of a key, which is worked out once for each. Equals keep their order.
    package func sorted(on key: (Element) -> some Comparable) -> [Element] {
        let keys = map(key)
        return indices.sorted { keys[$0] < keys[$1] }.map { self[$0] }
    }
}
