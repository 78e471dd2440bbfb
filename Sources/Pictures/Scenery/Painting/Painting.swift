/// A surface that takes smooth-edged shapes. It is one unit high, and as wide as its shape makes it.
final class Painting {
    private static let samplesPerRow: Int = 4

    let palette: ScenePalette
    let random: SeededRandom
    let width: Double

    private let size: PixelSize
    /// The pixels in one unit.
    private let scale: Double
    private var pixels: [Paint]

    var bitmap: Bitmap {
        var bytes = [UInt8](repeating: .max, count: size.area * Bitmap.bytesPerPixel)
        for (index, paint) in pixels.enumerated() {
            bytes[index * 4] = UInt8(clamping: Int(paint.red * 255 + 0.5))
            bytes[index * 4 + 1] = UInt8(clamping: Int(paint.green * 255 + 0.5))
            bytes[index * 4 + 2] = UInt8(clamping: Int(paint.blue * 255 + 0.5))
        }
        return Bitmap(size: size, pixels: bytes)
    }

    init(size: PixelSize, palette: ScenePalette, random: SeededRandom) {
        self.size = size
        self.palette = palette
        self.random = random
        scale = Double(size.height)
        width = Double(size.width) / scale
        pixels = Array(repeating: palette.zenith, count: size.area)
    }

    func fill(_ polygon: Polygon, with paint: Paint) {
        fill(polygon) { _ in paint }
    }

    func fill(_ polygon: Polygon, shading: (Point) -> Paint) {
        let columns = indices(spanning: polygon.corners.map(\.x), limit: size.width)
        for row in indices(spanning: polygon.corners.map(\.y), limit: size.height) {
            for (column, share) in zip(columns, coverage(of: polygon, row: row, columns: columns)) where share > 0 {
                let paint = shading(((Double(column) + 0.5) / scale, (Double(row) + 0.5) / scale))
                let index = row * size.width + column
                pixels[index] = pixels[index].mixed(with: paint, paint.opacity * share)
            }
        }
    }

    /// Turns everything below `level` into rippled water that reflects what is above.
    func drawWater(below level: Double) {
        let above = pixels
        let ripple = random.wave(frequency: 130, octaves: 2)
        let water = palette.zenith.mixed(with: palette.near, 0.45)
        fill(.box(x: 0, y: level, width: width, height: 1)) { point in
            let depth = point.y.progress(from: level, to: 1)
            let x = point.x + ripple(point.y + point.x * 0.012) * (0.003 + depth * 0.022)
            let column = min(max(Int(x * scale), 0), size.width - 1)
            let row = max(Int((2 * level - point.y) * scale) - 1, 0)
            return above[min(row, size.height - 1) * size.width + column].mixed(with: water, 0.22 + depth * 0.45)
        }
    }

    private func indices(spanning positions: [Double], limit: Int) -> Range<Int> {
        let start = Int(((positions.min() ?? 0) * scale).rounded(.down))
        let end = Int(((positions.max() ?? 0) * scale).rounded(.up))
        return (start..<end).clamped(to: 0..<limit)
    }

    /// How much of each pixel in a row lies inside a shape, measured exactly across and by a few samples down.
    private func coverage(of polygon: Polygon, row: Int, columns: Range<Int>) -> [Double] {
        let weight = 1 / Double(Self.samplesPerRow)
        var shares = [Double](repeating: 0, count: columns.count)
        for sample in 0..<Self.samplesPerRow {
            for stretch in polygon.stretches(at: (Double(row) + (Double(sample) + 0.5) * weight) / scale) {
                let (left, right) = (stretch.lowerBound * scale, stretch.upperBound * scale)
                for column in (Int(left)..<Int(right.rounded(.up))).clamped(to: columns) {
                    let overlap = min(right, Double(column + 1)) - max(left, Double(column))
                    shares[column - columns.lowerBound] += overlap * weight
                }
            }
        }
        return shares
    }
}
