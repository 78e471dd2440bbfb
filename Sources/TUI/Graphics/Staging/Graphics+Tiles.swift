extension Graphics {
    /// xterm cuts off a sixel image that is wider or taller than this.
    private static let tilePixels: Int = 1000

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
