import Feeds
import Pictures

/// A picture at a size. Its bitmap just covers that size, unless the picture itself is smaller.
package struct PictureRequest: Hashable, Sendable {
    package var address: WebAddress
    package var size: PixelSize
    package var reach: Reach

    package init(address: WebAddress, size: PixelSize, reach: Reach = .publicOnly) {
        self.address = address
        self.size = size
        self.reach = reach
    }
}
