import FoundationEssentials

/// What the user has chosen not to see.
package enum Mute: Hashable, Sendable {
    /// A whole word or phrase in the title or the summary, whatever its case and accents.
    case word(String)
    /// A publisher's name.
    case source(String)
    /// Whatever a query finds, for as long as it does.
    case query(String)
}

/// A mute that is in force.
package struct StandingMute: Hashable, Sendable {
    package var mute: Mute
    /// When it is lifted, or nil if it lasts.
    package var expiry: Date?
}
