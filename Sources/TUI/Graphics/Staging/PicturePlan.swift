import Feeds

/// What one frame knows about pictures, and which it asks for.
struct PicturePlan {
    var graphics: Graphics = .off
    var hasFailed: @MainActor (WebAddress) -> Bool = { _ in false }
    /// The pictures to draw. Each has claimed its cells in the canvas, under its index here.
    var placements: [Placement] = []
    /// The pictures that are likely to be drawn soon.
    var upcoming: [Placement] = []

    @MainActor
    func canShow(_ address: WebAddress?) -> Bool {
        guard graphics.format != nil, let address else { return false }
        return !hasFailed(address)
    }
}

/// A picture, and the room that a view has given it.
struct Placement {
    let picture: Picture
    let room: Rect
    let fit: PictureFit
}
