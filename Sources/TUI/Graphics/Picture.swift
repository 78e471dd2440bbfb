import Feeds
import Pictures

/// What a view asks to have drawn.
enum Picture {
    case address(WebAddress, reach: Reach = .publicOnly)
    /// Two different bitmaps must never share an id: it is all that they are told apart by.
    case bitmap(Bitmap, id: Int)

    enum Identity: Hashable {
        case address(WebAddress)
        case bitmap(Int)
    }

    var identity: Identity {
        switch self {
        case .address(let address, _): .address(address)
        case .bitmap(_, let id): .bitmap(id)
        }
    }
}
