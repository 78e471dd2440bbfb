/// Towers across a river, with their lights coming on.
struct City: Scene {
    static let palettes: [ScenePalette] = [.sunset, .dusk, .midnight, .ember, .lagoon, .dawn]

    let painting: Painting

    private var waterline: Double { 0.77 }

    func paint() {
        painting.drawSky(horizon: 0.7)
        painting.drawSun(between: 0.32...0.44)
        painting.drawClouds(above: 0.36)
        let downtown = width * random.next(in: 0.22...0.34)
        drawTowers(around: downtown, height: 0.46, nearness: 0.05)
        drawTowers(around: downtown, height: 0.4, nearness: 0.45)
        drawSpire(at: downtown)
        drawTowers(around: downtown, height: 0.25, nearness: 0.88)
        painting.fill(.box(x: 0, y: waterline - 0.014, width: width, height: 0.02), with: palette.near)
        for x in stride(from: 0.02, to: width, by: 0.065) {
            painting.drawGlow(at: (x, waterline - 0.016), radius: 0.026, with: .lamplight)
        }
        painting.drawWater(below: waterline)
    }

    private func drawTowers(around downtown: Double, height: Double, nearness: Double) {
        var x = -random.next(in: 0...0.04)
        while x < width {
            let breadth = random.next(in: 0.045...0.095)
            let centrality = abs(x - downtown).eased(from: width * 0.55, to: 0)
            let top = waterline - height * (0.42 + centrality * 0.58) * random.next(in: 0.55...1.1)
            drawTower(x: x, top: top, breadth: breadth, nearness: nearness)
            x += breadth + random.next(in: -0.006...0.012)
        }
    }

    private func drawTower(x: Double, top: Double, breadth: Double, nearness: Double) {
        let wall = palette.ground(nearness)
        painting.fill(.box(x: x, y: top, width: breadth, height: waterline - top)) { point in
            wall.mixed(with: palette.horizon, point.y.progress(from: top, to: waterline) * (1 - nearness) * 0.45)
        }
        if random.chance(0.5) {
            painting.fill(.box(x: x + breadth * 0.2, y: top - 0.016, width: breadth * 0.6, height: 0.018), with: wall)
        }
        if random.chance(0.25) {
            painting.fill(.box(x: x + breadth / 2, y: top - 0.055, width: 0.003, height: 0.056), with: wall)
        }
        guard nearness > 0.2 else { return }

        let occupancy = random.next(in: 0.15...0.6)
        for y in stride(from: top + 0.014, to: waterline - 0.02, by: 0.019) {
            for left in stride(from: x + 0.008, to: x + breadth - 0.011, by: 0.014) where random.chance(occupancy) {
                let light = Paint.lamplight.faded(to: random.next(in: 0.5...1) * nearness.squareRoot())
                painting.fill(.box(x: left, y: y, width: 0.007, height: 0.009), with: light)
            }
        }
    }

    private func drawSpire(at x: Double) {
        let wall = palette.ground(0.7)
        let parts: [(Polygon, Paint)] = [
            (Polygon([(-0.035, 0), (-0.012, -0.74), (0, -1), (0.012, -0.74), (0.035, 0)]), wall),
            (.oval(at: (0, -0.74), across: 0.062, down: 0.036), wall),
            (.box(x: -0.05, y: -0.746, width: 0.1, height: 0.01), .lamplight),
        ]
        painting.drawParts(parts, at: (x, waterline), scale: 0.68)
        painting.drawGlow(at: (x, waterline - 0.68), radius: 0.022, with: Paint(0xFF4A3D))
    }
}
