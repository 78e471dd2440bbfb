import Pictures

@testable import TUI

/// A picture that shows which way up it is: red and green above, blue and yellow below.
enum Quarters {
    static let colors: [[Int]] = [[255, 0, 0], [0, 255, 0], [0, 0, 255], [255, 255, 0]]

    static func bitmap(width: Int = 80, height: Int = 80) -> Bitmap {
        let pixels = (0..<width * height).flatMap { index -> [UInt8] in
            let quarter = (index / width < height / 2 ? 0 : 2) + (index % width < width / 2 ? 0 : 1)
            return colors[quarter].map { UInt8($0) } + [255]
        }
        return Bitmap(size: PixelSize(width: width, height: height), pixels: pixels)
    }

    /// Whether the middle of each quarter has its colour, give or take compression.
    static func areSeen(in size: PixelSize, color: (_ x: Int, _ y: Int) -> [Int]) -> Bool {
        colors.enumerated().allSatisfy { quarter, expected in
            let seen = color(size.width * (1 + quarter % 2 * 2) / 4, size.height * (1 + quarter / 2 * 2) / 4)
            return seen.count >= 3 && zip(seen, expected).allSatisfy { abs($0 - $1) < 16 }
        }
    }

    static func areSeen(in bitmap: Bitmap) -> Bool {
        areSeen(in: bitmap.size) { bitmap.pixel(x: $0, y: $1).map(Int.init) }
    }
}

extension Bitmap {
    /// A square that does not compress.
    static func noise(side: Int) -> Bitmap {
        let pixels = (0..<side * side * 4).map { $0 % 4 == 3 ? 255 : UInt8.random(in: 0...255) }
        return Bitmap(size: PixelSize(width: side, height: side), pixels: pixels)
    }
}

extension Sprite {
    /// A whole picture of ten columns and five rows, each of 8 × 16 pixels, in the fourth column of the third row.
    init(_ format: Graphics.Format, of bitmap: Bitmap = Quarters.bitmap()) {
        let crop = Rect(x: 0, y: 0, width: 10, height: 5)
        let spec = RenditionSpec(
            .bitmap(bitmap, id: 1), size: crop.size, showing: crop, graphics: Graphics(format: format))
        let area = Rect(x: 3, y: 2, width: 10, height: 5)
        self.init(rendition: Rendition(of: bitmap, by: spec, id: 7), crop: crop, area: area)
    }
}
