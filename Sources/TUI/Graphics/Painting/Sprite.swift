/// A rectangle of a rendition, and where on the screen it goes.
struct Sprite: Equatable {
    let rendition: Rendition
    /// The part of the rendition that is shown, in cells from the rendition's top left.
    let crop: Rect
    let area: Rect

    static func == (left: Sprite, right: Sprite) -> Bool {
        left.rendition === right.rendition && left.crop == right.crop && left.area == right.area
    }
}
