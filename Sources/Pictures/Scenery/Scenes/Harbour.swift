/// A lighthouse on a headland, and boats on the water.
struct Harbour: Scene {
    static let palettes: [ScenePalette] = [.sunset, .dawn, .noon, .ember, .lagoon, .dusk, .midnight]

    let painting: Painting

    func paint() {
        let waterline = random.next(in: 0.66...0.72)
        painting.drawSky(horizon: waterline)
        painting.drawSun(between: 0.4...0.56)
        painting.drawClouds(above: 0.42)
        painting.drawRidge(at: waterline - 0.025, height: 0.05, nearness: 0.1, slope: 0.09)
        drawHeadland(waterline: waterline)
        painting.drawWater(below: waterline)
        painting.drawBirds(around: (width * 0.6, 0.26))
        drawBoat(at: (width * random.next(in: 0.84...0.93), waterline + 0.035), size: 0.07)
        drawBoat(at: (width * random.next(in: 0.3...0.45), waterline + 0.09), size: 0.11)
        drawBoat(at: (width * random.next(in: 0.6...0.72), waterline + 0.19), size: 0.23)
    }

    private func drawHeadland(waterline: Double) {
        let tower = width * random.next(in: 0.22...0.3)
        let rocks = random.wave(frequency: 16, octaves: 3)
        let skyline: (Double) -> Double = { x in
            waterline - 0.11 + x.eased(from: tower + 0.03, to: tower + 0.24) * 0.14 + rocks(x) * 0.014
        }
        for x in stride(from: tower - 0.1, to: 0, by: -0.115) {
            painting.drawCottage(at: (x, skyline(x)), size: random.next(in: 0.05...0.065))
        }
        drawLighthouse(at: (tower, skyline(tower) + 0.015), height: random.next(in: 0.32...0.38))
        painting.fill(.land(width: width, skyline: skyline)) { point in
            palette.ground(0.7 + point.y.progress(from: waterline - 0.12, to: waterline) * 0.3)
        }
    }

    private func drawLighthouse(at foot: Point, height: Double) {
        let lamp = (x: foot.x, y: foot.y - height * 0.86)
        if palette.isDark {
            painting.fill(Polygon([(0, 0), (1, -0.16), (1, 0.08)]).placed(at: lamp, scale: 0.9)) { point in
                Paint.lamplight.faded(to: point.x.progress(from: lamp.x + 0.9, to: lamp.x) * 0.45)
            }
        }
        let stripes = (0..<5).map { stripe -> (Polygon, Paint) in
            let (low, high) = (Double(stripe) * 0.156, Double(stripe + 1) * 0.156)
            let (wide, narrow) = (0.115 - low * 0.06, 0.115 - high * 0.06)
            let polygon = Polygon([(-wide, -low), (-narrow, -high), (narrow, -high), (wide, -low)])
            return (polygon, palette.lit(stripe.isMultiple(of: 2) ? .white : Paint(0xD9352C)))
        }
        let details: [(Polygon, Paint)] = [
            (Polygon([(-0.115, 0), (-0.068, -0.78), (-0.02, -0.78), (-0.035, 0)]), palette.near.faded(to: 0.25)),
            (.box(x: -0.052, y: -0.91, width: 0.104, height: 0.11), .lamplight),
            (.box(x: -0.1, y: -0.81, width: 0.2, height: 0.035), palette.near),
            (Polygon([(-0.085, -0.905), (0, -1), (0.085, -0.905)]), palette.near),
        ]
        painting.drawParts(stripes + details, at: foot, scale: height)
        painting.drawGlow(at: lamp, radius: 0.12, with: Paint.lamplight.faded(to: 0.8))
    }

    private func drawBoat(at point: Point, size: Double) {
        let sail = palette.lit(.white)
        let jib = palette.lit(Paint(random.pick(from: [0xE8503A, 0xF7B733, 0xFFFFFF])))
        let parts: [(Polygon, Paint)] = [
            (Polygon([(-0.36, 0.08), (0.3, 0.08), (0, 0.5)]), sail.faded(to: 0.13)),
            (.oval(at: (0, 0.01), across: 0.46, down: 0.035), palette.near.faded(to: 0.4)),
            (.box(x: -0.01, y: -1.02, width: 0.02, height: 0.95), palette.near),
            (Polygon([(-0.025, -1), (-0.025, -0.17), (-0.4, -0.17), (-0.26, -0.6)]), sail),
            (Polygon([(0.03, -0.88), (0.42, -0.16), (0.03, -0.19)]), jib),
            (Polygon([(-0.43, -0.11), (0.5, -0.13), (0.33, 0.01), (-0.36, 0.01)]), palette.near),
        ]
        painting.drawParts(parts, at: point, scale: size)
    }
}
