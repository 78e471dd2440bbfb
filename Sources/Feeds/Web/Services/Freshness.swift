/// How far a request may rely on the cache.
package enum Freshness: Hashable, Sendable {
    /// A recent answer is good enough.
    case recent
    /// The user asked for a refresh.
    case latest
}
