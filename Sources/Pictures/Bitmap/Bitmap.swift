import FoundationEssentials

/// A picture in memory.
package struct Bitmap: Hashable, Sendable {
    package static let bytesPerPixel: Int = 4

    package let size: PixelSize
    /// Each pixel's red, green, blue and alpha, not premultiplied, in rows from the top.
    package let pixels: [UInt8]

    package init(size: PixelSize, pixels: [UInt8]) {
        precondition(size == size.nonEmpty, "A bitmap has at least one pixel")
        precondition(pixels.count == size.area * Self.bytesPerPixel, "A bitmap has four bytes for each pixel")
        self.size = size
        self.pixels = pixels
    }

    /// One pixel's red, green, blue and alpha.
    package func pixel(x: Int, y: Int) -> [UInt8] {
        let start = (y * size.width + x) * Self.bytesPerPixel
        return Array(pixels[start..<start + Self.bytesPerPixel])
    }

    /// The picture with left and right exchanged.
    package func mirrored() -> Bitmap {
        turnedUpright(from: .mirrored)
    }

    /// The picture mixed with a colour: not at all at a `strength` of 0, and wholly at 1.
    package func tinted(red: UInt8, green: UInt8, blue: UInt8, strength: Double) -> Bitmap {
        let strength = min(1, max(0, strength))
        var tinted = pixels
        for (channel, tint) in [red, green, blue].enumerated() {
            let mixes = (0...255).map { UInt8((Double($0) * (1 - strength) + Double(tint) * strength).rounded()) }
            for index in stride(from: channel, to: pixels.count, by: Self.bytesPerPixel) {
                tinted[index] = mixes[Int(pixels[index])]
            }
        }
        return Bitmap(size: size, pixels: tinted)
    }

    package func pngData() -> Data {
        PNG.encode(self)
    }

    /// The picture as a JPEG, which is much quicker to make than a PNG, and has no transparency.
    package func jpegData() -> Data {
        JPEG.encode(self)
    }
}

extension [UInt8] {
    /// The bytes of a clear bitmap.
    init(pixelsFor size: PixelSize) {
        self.init(repeating: 0, count: size.area * Bitmap.bytesPerPixel)
    }
}
