import Pictures

/// How this terminal shows pictures.
struct Graphics: Hashable {
    enum Format: Hashable {
        case kitty, sixel, iTerm2
        case cells(Palette)
        case ascii

        var hasPixels: Bool { self == .kitty || isInline }
        /// Whether the pixels have to be sent again whenever the picture moves or is cut differently.
        var isInline: Bool { self == .sixel || self == .iTerm2 }
    }

    enum Palette: Hashable {
        case trueColor, colors256, colors16, colors8
    }

    static let off: Graphics = Graphics(format: nil)

    /// How pictures are sent, or nil when they are switched off.
    var format: Format?
    /// The pixels in one cell. Until the terminal tells, this is a size that few fonts are smaller than.
    var cellSize: PixelSize = PixelSize(width: 8, height: 16)
    var showsThumbnails: Bool = false

    /// The pixels that an area is drawn from. Characters can use no more than eight across a cell.
    func pixels(for size: Size) -> PixelSize {
        let width = format?.hasPixels == true ? cellSize.width : 8
        let height = max(size.height, size.height * cellSize.height * width / cellSize.width)
        return PixelSize(width: size.width * width, height: height)
    }

    /// `aspect` is width over height. Rounding up crops the picture, so that is kept to a quarter of a row.
    func rows(forColumns columns: Int, aspect: Double) -> Int {
        Self.count(Double(columns) * cellAspect / aspect + 0.25)
    }

    func columns(forRows rows: Int, aspect: Double) -> Int {
        Self.count(Double(rows) * aspect / cellAspect + 0.5)
    }

    private var cellAspect: Double { Double(cellSize.width) / Double(cellSize.height) }

    /// An aspect can come from a service, and be anything.
    private static func count(_ cells: Double) -> Int {
        cells >= 1 ? Int(min(cells, 10_000)) : 1
    }

    // MARK: Tiles

    /// xterm cuts off a sixel image that is wider or taller than this.
    private static let tilePixels: Int = 1000

    /// Few windows have more rows than this, so only a picture that scrolls has several bands.
    private static let bandRows: Int = 64

    /// Divides a picture's area into the bands that are rendered one at a time. An inline format needs none, because
    /// it renders only what is visible.
    func bands(of area: Rect) -> [Rect] {
        guard format?.isInline != true else { return [area] }
        return stride(from: area.minY, to: area.maxY, by: Self.bandRows).map { y in
            Rect(x: area.x, y: y, width: area.width, height: Self.bandRows).intersection(area)
        }
    }

    /// Which areas to paint, given the parts of a picture that nothing covers.
    func showable(_ parts: [Rect], on screen: Size) -> [Rect] {
        guard format?.isInline == true else { return parts }
        // Each part would be an image of its own, with seams between.
        guard let part = parts.first, parts.count == 1 else { return [] }
        // An image that reaches the last row scrolls the screen.
        return tiles(of: part.intersection(Rect(x: 0, y: 0, width: screen.width, height: screen.height - 1)))
    }

    /// Divides an area into images of a size that terminals accept.
    func tiles(of area: Rect) -> [Rect] {
        guard format?.isInline == true else { return [area] }
        let columns = max(1, Self.tilePixels / cellSize.width)
        // Sixels are six pixels tall, so any six rows end on a whole one and leave no gap.
        let rows = max(1, Self.tilePixels / cellSize.height / 6) * 6
        return stride(from: area.minY, to: area.maxY, by: rows).flatMap { y in
            stride(from: area.minX, to: area.maxX, by: columns).map { x in
                Rect(x: x, y: y, width: columns, height: rows).intersection(area)
            }
        }
    }
}
