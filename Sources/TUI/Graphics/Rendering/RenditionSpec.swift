/// All that decides what a rendition looks like.
struct RenditionSpec: Hashable {
    let picture: Picture.Identity
    let graphics: Graphics
    /// The cells that the whole picture takes.
    let size: Size
    /// The part of those cells that is rendered.
    let crop: Rect

    /// Most formats are cut as they are painted, so that one rendition serves however much of its band is visible.
    init(_ picture: Picture, size: Size, showing part: Rect, graphics: Graphics) {
        self.picture = picture.identity
        self.graphics = graphics
        self.size = size
        let whole = Rect(x: 0, y: 0, width: size.width, height: size.height)
        crop = graphics.format?.isInline == true ? part : graphics.bands(of: whole).first { $0.maxY > part.y } ?? whole
    }
}
