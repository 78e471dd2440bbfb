import Pictures

extension Bitmap {
    /// The pixels under some cells of a grid, on white: that is what a web page's pictures are made for, and an opaque
    /// picture leaves nothing of the one before it.
    func opaquePart(_ crop: Rect, of grid: Size) -> Bitmap {
        let columns = crop.minX * size.width / grid.width..<crop.maxX * size.width / grid.width
        let rows = crop.minY * size.height / grid.height..<crop.maxY * size.height / grid.height

        var part: [UInt8] = []
        part.reserveCapacity(columns.count * rows.count * 4)
        for y in rows {
            let start = (y * size.width + columns.lowerBound) * 4
            part += pixels[start..<start + columns.count * 4]
        }
        for alphaIndex in stride(from: 3, to: part.count, by: 4) where part[alphaIndex] < 255 {
            let alpha = Int(part[alphaIndex])
            for index in alphaIndex - 3..<alphaIndex {
                part[index] = UInt8(Int(part[index]) * alpha / 255 + 255 - alpha)
            }
            part[alphaIndex] = 255
        }
        return Bitmap(size: PixelSize(width: columns.count, height: rows.count), pixels: part)
    }
}
