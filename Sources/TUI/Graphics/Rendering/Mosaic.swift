import Pictures

/// Pictures made of characters.
enum Mosaic {
    /// One cell of a mosaic. A colour is 0xRRGGBB or an index, as the palette has it. A negative one is the terminal's
    /// own.
    struct Tile: Equatable {
        var character: Unicode.Scalar
        var foreground: Int32 = -1
        var background: Int32 = -1
    }

    private static let shades: [Unicode.Scalar] = Array(" .:-=+*#%@".unicodeScalars)

    /// Draws a picture in plain ASCII, with more ink where the picture is brighter. There are so few shades that all of
    /// them are used.
    static func shading(of bitmap: Bitmap, size: Size) -> [[Tile]] {
        let levels = (0..<size.height).map { y in
            (0..<size.width).map { x in
                brightness(of: bitmap.opaquePart(Rect(x: x, y: y, width: 1, height: 1), of: size))
            }
        }
        let darkest = min(levels.joined().min() ?? 0, 96)
        let brightest = max(levels.joined().max() ?? 255, 160)
        return levels.map { row in
            row.map { Tile(character: shades[($0 - darkest) * shades.count / (brightest - darkest + 1)]) }
        }
    }

    /// One row of tiles as a terminal takes it. Colours are sent only where they change.
    static func text(for tiles: ArraySlice<Tile>, in palette: Graphics.Palette?) -> String {
        var text = ""
        var previous: Tile?
        for tile in tiles {
            if let palette {
                if tile.foreground != previous?.foreground { text += palette.select(tile.foreground, base: 30) }
                if tile.background != previous?.background { text += palette.select(tile.background, base: 40) }
            }
            text.unicodeScalars.append(tile.character)
            previous = tile
        }
        return text
    }

    private static func brightness(of bitmap: Bitmap) -> Int {
        let pixels = bitmap.pixels
        var sum = 0
        for index in stride(from: 0, to: pixels.count, by: 4) {
            sum += 2 * Int(pixels[index]) + 7 * Int(pixels[index + 1]) + Int(pixels[index + 2])
        }
        return sum / max(1, 10 * pixels.count / 4)
    }
}

extension Graphics.Palette {
    /// `base` is 30 for the foreground and 40 for the background.
    fileprivate func select(_ color: Int32, base: Int32) -> String {
        guard color >= 0 else { return "\u{1B}[\(base + 9)m" }
        return switch self {
        case .trueColor: "\u{1B}[\(base + 8);2;\(color >> 16 & 0xFF);\(color >> 8 & 0xFF);\(color & 0xFF)m"
        case .colors256: "\u{1B}[\(base + 8);5;\(color)m"
        case .colors16, .colors8: "\u{1B}[\(color < 8 ? base + color : base + 52 + color)m"
        }
    }
}
