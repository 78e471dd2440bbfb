import Pictures

/// A picture in the form that the terminal takes. Making one is slow, and painting it is not.
final class Rendition: Sendable {
    enum Content {
        case characters([[Mosaic.Tile]], Graphics.Palette?)
        /// A sixel or iTerm2 sequence, which draws at the cursor.
        case inline([UInt8])
        /// The sequence that gives kitty the picture to keep, and the pixels in each of its cells.
        case stored([UInt8], cellSize: PixelSize)
    }

    let id: Int
    let content: Content
    /// The memory that the rendition holds, here or in the terminal.
    let byteCount: Int

    init(of source: Bitmap, by spec: RenditionSpec, id: Int) {
        let graphics = spec.graphics
        let bitmap = source.rendered(by: spec)
        let size = spec.crop.size
        self.id = id
        content =
            switch graphics.format {
            case .kitty: .stored(Kitty.transmit(bitmap, id: id), cellSize: graphics.cellSize)
            case .sixel: .inline(Chafa.sixel(of: bitmap))
            case .iTerm2: .inline(ITerm2.image(bitmap, size: size))
            case .cells(let palette): .characters(Chafa.mosaic(of: bitmap, size: size, in: palette), palette)
            case .ascii, nil: .characters(Mosaic.shading(of: bitmap, size: size), nil)
            }
        byteCount =
            switch content {
            case .characters: size.width * size.height * MemoryLayout<Mosaic.Tile>.stride
            case .inline(let bytes): bytes.count
            case .stored(let bytes, _): bytes.count + bitmap.pixels.count
            }
    }
}

extension Bitmap {
    /// The pixels of a rendition. Only its own rows are scaled, since the whole may be many screens tall.
    fileprivate func rendered(by spec: RenditionSpec) -> Bitmap {
        let (whole, crop) = (spec.graphics.pixels(for: spec.size), spec.crop)
        let rows = crop.minY * whole.height / spec.size.height..<crop.maxY * whole.height / spec.size.height
        let band = Rect(x: 0, y: crop.y, width: spec.size.width, height: crop.height)
        return scaled(toFill: whole, rows: rows).opaquePart(crop.relative(to: band), of: band.size)
    }
}
