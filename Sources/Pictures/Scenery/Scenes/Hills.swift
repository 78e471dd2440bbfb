import Glibc

/// Balloons over farmland.
struct Hills: Scene {
    static let palettes: [ScenePalette] = [.meadow, .harvest, .dawn, .lagoon, .sunset]

    let painting: Painting

    func paint() {
        painting.drawSky(horizon: 0.64)
        painting.drawSun(between: 0.42...0.54)
        painting.drawClouds(above: 0.45)
        for rank in 0..<5 {
            let step = Double(rank)
            let slope = rank.isMultiple(of: 2) ? 0.07 : -0.09
            let skyline = painting.drawRidge(
                at: 0.63 + step * 0.08, height: 0.045, nearness: step * 0.21, octaves: 1, slope: slope)
            for _ in 0..<Int(width * 4) where rank > 0 {
                let x = random.next(in: 0...width)
                drawPoplar(
                    at: (x, skyline(x)), height: (0.025 + step * 0.02) * random.next(in: 0.7...1.2),
                    nearness: step * 0.21 + 0.14)
            }
            if rank == 3 { painting.drawCottage(at: (width * 0.72, skyline(width * 0.72) + 0.005), size: 0.06) }
        }
        drawBalloon(at: (width * random.next(in: 0.8...0.9), random.next(in: 0.15...0.3)), radius: 0.03)
        drawBalloon(at: (width * random.next(in: 0.55...0.65), random.next(in: 0.2...0.36)), radius: 0.052)
        drawBalloon(at: (width * random.next(in: 0.24...0.32), random.next(in: 0.22...0.3)), radius: 0.13)
    }

    private func drawPoplar(at foot: Point, height: Double, nearness: Double) {
        let parts: [Polygon] = [
            .box(x: -0.025, y: -0.2, width: 0.05, height: 0.26), .oval(at: (0, -0.55), across: 0.17, down: 0.45),
        ]
        painting.drawParts(parts.map { ($0, palette.ground(nearness)) }, at: foot, scale: height)
    }

    private func drawBalloon(at middle: Point, radius: Double) {
        let colors = random.pick(from: [
            (0xE23D3D, 0xFFF4DE), (0xF7B733, 0xE8503A), (0x1F7A9E, 0xFFF4DE), (0x8E3B8F, 0xFFC857),
        ])
        let gores = [1, 0.8, 0.5, 0.17].enumerated().map { index, breadth in
            (envelope(breadth: breadth), palette.lit(Paint(index.isMultiple(of: 2) ? colors.0 : colors.1)))
        }
        let rigging: [Polygon] = [
            Polygon([(-0.22, 1.28), (-0.19, 1.28), (-0.1, 1.52), (-0.13, 1.52)]),
            Polygon([(0.22, 1.28), (0.19, 1.28), (0.1, 1.52), (0.13, 1.52)]),
            .box(x: -0.14, y: 1.5, width: 0.28, height: 0.2),
        ]
        painting.drawParts(rigging.map { ($0, palette.near) } + gores, at: middle, scale: radius)
        painting.fill(envelope(breadth: 1).placed(at: middle, scale: radius)) { point in
            palette.near.faded(to: point.x.eased(from: middle.x + radius * 0.4, to: middle.x - radius * 1.2) * 0.4)
        }
    }

    private func envelope(breadth: Double) -> Polygon {
        let dome: [Point] = stride(from: -2.3, through: 2.301, by: 0.1).map { (sin($0) * breadth, -cos($0)) }
        return Polygon(dome + [(0.22 * breadth, 1.3), (-0.22 * breadth, 1.3)])
    }
}
