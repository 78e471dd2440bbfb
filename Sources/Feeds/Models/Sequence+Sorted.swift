extension Sequence {
    /// The elements in the order of a key, which is worked out once for each. Equals keep their order.
    package func sorted(on key: (Element) -> some Comparable) -> [Element] {
        map { (key: key($0), element: $0) }.sorted { $0.key < $1.key }.map(\.element)
    }
}
