/// How far a request may rely on the cache.
package enum Freshness: Hashable, Sendable {
    /// A recent answer is good enough.
    case recent
    /// A timer asked, so nothing counts as recent, but a feed's own wishes hold.
    case scheduled
    /// The user asked for a refresh.
    case latest
}
