/// An area of cells. Asking for more room than there is gives a smaller or empty area, never a fault.
struct Rect: Hashable {
    let x: Int
    let y: Int
    let size: Size

    init(x: Int, y: Int, width: Int, height: Int) {
        self.x = x
        self.y = y
        size = Size(width: width, height: height)
    }

    var width: Int { size.width }
    var height: Int { size.height }
    var minX: Int { x }
    var minY: Int { y }
    /// The first column past the right edge.
    var maxX: Int { x + width }
    /// The first row past the bottom edge.
    var maxY: Int { y + height }
    var isEmpty: Bool { width == 0 || height == 0 }

    func contains(_ point: Point) -> Bool {
        (minX..<maxX).contains(point.x) && (minY..<maxY).contains(point.y)
    }

    func intersection(_ other: Rect) -> Rect {
        let left = max(minX, other.minX)
        let top = max(minY, other.minY)
        return Rect(x: left, y: top, width: min(maxX, other.maxX) - left, height: min(maxY, other.maxY) - top)
    }

    /// The same area, counted from another's top left.
    func relative(to other: Rect) -> Rect {
        Rect(x: x - other.x, y: y - other.y, width: width, height: height)
    }

    func insetBy(dx: Int, dy: Int) -> Rect {
        Rect(x: x + dx, y: y + dy, width: width - 2 * dx, height: height - 2 * dy)
    }

    /// An area in the middle of this one, shrunk to fit if need be.
    func centered(_ size: Size) -> Rect {
        let columns = min(size.width, width)
        let rows = min(size.height, height)
        return Rect(x: x + (width - columns) / 2, y: y + (height - rows) / 2, width: columns, height: rows)
    }

    /// One row, counted from the top. It is empty when there is no such row.
    func row(_ index: Int) -> Rect {
        Rect(x: x, y: y + index, width: width, height: (0..<height).contains(index) ? 1 : 0)
    }
}

// Layout is done by cutting strips off an area. Each of these returns the strip and keeps the rest.
extension Rect {
    @discardableResult
    mutating func removeTop(_ count: Int) -> Rect {
        let strip = Rect(x: x, y: y, width: width, height: min(count, height))
        self = Rect(x: x, y: strip.maxY, width: width, height: height - strip.height)
        return strip
    }

    @discardableResult
    mutating func removeBottom(_ count: Int) -> Rect {
        var strip = self
        self = strip.removeTop(height - min(max(0, count), height))
        return strip
    }

    @discardableResult
    mutating func removeLeft(_ count: Int) -> Rect {
        let strip = Rect(x: x, y: y, width: min(count, width), height: height)
        self = Rect(x: strip.maxX, y: y, width: width - strip.width, height: height)
        return strip
    }

    @discardableResult
    mutating func removeRight(_ count: Int) -> Rect {
        var strip = self
        self = strip.removeLeft(width - min(max(0, count), width))
        return strip
    }
}
