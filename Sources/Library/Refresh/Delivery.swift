import Feeds
import FoundationEssentials

/// What the server said about a good answer, whether or not the feed had changed.
struct Delivery: Sendable {
    /// The feed's new address, if it has moved for good.
    let newAddress: WebAddress?
    let serverDate: Date?
    /// For how many seconds the answer stays fresh.
    let maxAge: Int?

    init(of response: HTTPResponse) {
        newAddress = response.hasMovedPermanently ? response.address.withoutLogin : nil
        serverDate = response.date
        maxAge = response.maxAge
    }
}
