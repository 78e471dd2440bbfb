extension Sequence {
    /// The first element with each identity, in order.
    package func distinct(by identity: (Element) -> some Hashable) -> [Element] {
        var seen: Set<AnyHashable> = []
        return filter { seen.insert(identity($0)).inserted }
    }
}
