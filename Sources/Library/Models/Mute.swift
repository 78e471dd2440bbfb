/// A rule that hides articles.
package enum Mute: Hashable, Sendable {
    /// A whole word or phrase in the title or the summary, whatever its case and accents.
    case word(String)
    /// A publisher's name.
    case source(String)
    /// Whatever a query finds, for as long as it does.
    case query(String)
}
