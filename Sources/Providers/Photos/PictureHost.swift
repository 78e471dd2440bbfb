import Feeds

/// The servers of pictures that count as one for a limit.
package struct PictureHost: Hashable, Sendable {
    package let name: String
    /// How many pictures its rules allow at once, if they say.
    package let parallelLimit: Int?

    package init(of address: WebAddress) {
        let isWikimedia = address.isOn(WikimediaCommons.domain)
        name = isWikimedia ? WikimediaCommons.domain : address.host
        parallelLimit = isWikimedia ? 2 : nil
    }
}
