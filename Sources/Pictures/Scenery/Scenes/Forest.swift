/// Ranks of pines in mist.
struct Forest: Scene {
    static let palettes: [ScenePalette] = [.lagoon, .dawn, .harvest, .ember, .meadow, .midnight]

    let painting: Painting

    func paint() {
        painting.drawSky(horizon: 0.55)
        painting.drawSun(between: 0.22...0.34)
        painting.drawRidge(at: 0.44, height: 0.13, nearness: 0, slope: 0.12)
        painting.drawBirds(around: (width * 0.55, 0.2))
        for rank in 0..<4 {
            let step = Double(rank)
            let (level, nearness) = (0.56 + step * 0.125, 0.16 + step * 0.21)
            let slope = rank.isMultiple(of: 2) ? -0.1 : 0.12
            let skyline = painting.drawRidge(at: level, height: 0.05, nearness: nearness, octaves: 2, slope: slope)
            painting.drawPines(on: skyline, across: 0...width + 0.02, height: 0.055 + step * 0.04, nearness: nearness)
            if rank < 3 { drawMist(at: level + 0.1) }
        }
        for (x, height) in [(0.2, 0.5), (0.02, 0.62), (0.11, 0.84)] {
            painting.drawPine(at: (width * x, 1.04), height: height * random.next(in: 0.9...1.05), with: palette.near)
        }
    }

    private func drawMist(at level: Double) {
        painting.fill(.box(x: 0, y: level - 0.13, width: width, height: 0.3)) { point in
            palette.horizon.faded(to: point.y.eased(from: level - 0.13, to: level + 0.03) * 0.4)
        }
    }
}
