/// A width and a height in pixels.
package struct PixelSize: Hashable, Sendable {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    var area: Int { width * height }
    var transposed: PixelSize { PixelSize(width: height, height: width) }
    /// This size with at least one pixel each way.
    var nonEmpty: PixelSize { PixelSize(width: max(width, 1), height: max(height, 1)) }

    /// The largest size of this shape that lies within `bounds`.
    package func fitted(in bounds: PixelSize) -> PixelSize {
        let ratios = nonEmpty.ratios(to: bounds)
        return nonEmpty.multiplied(by: min(ratios.across, ratios.down))
    }

    /// The smallest size of this shape that covers `target`, unless that would be an enlargement.
    func reduced(toCover target: PixelSize?) -> PixelSize {
        guard let target else { return self }
        let ratios = ratios(to: target)
        return multiplied(by: min(max(ratios.across, ratios.down), 1))
    }

    func covers(_ other: PixelSize) -> Bool {
        width >= other.width && height >= other.height
    }

    func ratios(to other: PixelSize) -> (across: Double, down: Double) {
        (Double(other.nonEmpty.width) / Double(width), Double(other.nonEmpty.height) / Double(height))
    }

    private func multiplied(by factor: Double) -> PixelSize {
        let width = (Double(width) * factor).rounded()
        let height = (Double(height) * factor).rounded()
        return PixelSize(width: Int(width), height: Int(height)).nonEmpty
    }
}
