import FoundationEssentials
import Glibc

/// An article as grouping sees it: what one outlet said, and when.
struct Report: Sendable {
    enum Place: Hashable, Sendable {
        case pending
        case alone
        case group(Int64)
        /// The user has taken it out of its group.
        case apart
    }

    /// Reports further apart than this have no link.
    static let window: TimeInterval = 72 * 3_600
    private static let decayTime: TimeInterval = 48 * 3_600

    /// A group takes the id of its first member.
    let id: Int64
    let date: Date
    let outlet: Outlet
    /// A pending report's terms are not weighed yet.
    var vector: TermVector
    var place: Place = .pending
    /// How large its group was when it was made the lead, if it ever was.
    var electedSize: Int = 0

    /// How strongly two reports of a given similarity are linked. An outlet cannot vouch for itself.
    func link(to other: Report, similarity: Float) -> Float {
        let gap = abs(date.timeIntervalSince(other.date))
        return outlet == other.outlet || gap > Self.window ? 0 : similarity * Float(exp(-gap / Self.decayTime))
    }
}
