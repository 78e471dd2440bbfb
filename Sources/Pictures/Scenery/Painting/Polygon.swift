import Glibc

/// A place in a painting. The unit is the painting's height, and `y` grows downwards.
typealias Point = (x: Double, y: Double)

/// A closed shape with straight sides.
struct Polygon {
    var corners: [Point]

    init(_ corners: [Point]) {
        self.corners = corners
    }

    static func box(x: Double, y: Double, width: Double, height: Double) -> Polygon {
        Polygon([(x, y), (x + width, y), (x + width, y + height), (x, y + height)])
    }

    static func oval(at middle: Point, across: Double, down: Double) -> Polygon {
        let angles = stride(from: 0, to: 2 * Double.pi, by: .pi / 24)
        return Polygon(angles.map { (middle.x + across * cos($0), middle.y + down * sin($0)) })
    }

    static func disc(at middle: Point, radius: Double) -> Polygon {
        oval(at: middle, across: radius, down: radius)
    }

    /// All that lies below a skyline.
    static func land(width: Double, skyline: (Double) -> Double) -> Polygon {
        let top: [Point] = stride(from: 0, through: width + 0.004, by: 0.004).map { ($0, skyline($0)) }
        return Polygon(top + [(width + 0.004, 2), (0, 2)])
    }

    /// A shape that was drawn about the origin, moved and sized.
    func placed(at origin: Point, scale: Double) -> Polygon {
        Polygon(corners.map { (origin.x + $0.x * scale, origin.y + $0.y * scale) })
    }

    /// The stretches of a level line that lie inside.
    func stretches(at y: Double) -> [ClosedRange<Double>] {
        guard var previous = corners.last else { return [] }
        var crossings: [Double] = []
        for corner in corners {
            if (previous.y <= y) != (corner.y <= y) {
                crossings.append(previous.x + (y - previous.y) / (corner.y - previous.y) * (corner.x - previous.x))
            }
            previous = corner
        }
        crossings.sort()
        return stride(from: 1, to: crossings.count, by: 2).map { crossings[$0 - 1]...crossings[$0] }
    }
}
