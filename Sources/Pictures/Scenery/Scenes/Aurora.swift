import Glibc

/// The northern lights over a lake, and a tent on its shore.
struct Aurora: Scene {
    static let palettes: [ScenePalette] = [.midnight]

    let painting: Painting

    func paint() {
        painting.drawSky(horizon: 0.85)
        let colors = random.pick(from: [
            (0x4DFFB0, 0x8A5CFF), (0x52F2E0, 0x3D6BFF), (0x9BFF7A, 0xFF5CA8), (0xFF7AC8, 0x6B5CFF),
        ])
        drawCurtain(at: 0.3, hem: Paint(colors.1).faded(to: 0.5), top: Paint(colors.0))
        drawCurtain(at: 0.42, hem: Paint(colors.0).faded(to: 0.9), top: Paint(colors.1))
        for x in stride(from: width * 0.9, to: -0.1, by: -0.33) {
            let summit = (x: x + random.next(in: -0.1...0.1), y: random.next(in: 0.4...0.52) + (1 - x / width) * 0.13)
            painting.drawPeak(at: summit, foot: 0.78, nearness: 0.45)
        }
        painting.drawRidge(at: 0.73, height: 0.025, nearness: 0.85)
        painting.drawWater(below: 0.75)

        let bank = painting.drawRidge(at: 0.98, height: 0.015, nearness: 1, slope: 0.2)
        painting.drawPines(on: bank, across: 0...width * 0.16, height: 0.34, nearness: 1)
        drawTent(at: (width * 0.36, bank(width * 0.36) + 0.015))
    }

    private func drawCurtain(at level: Double, hem: Paint, top: Paint) {
        let folds = random.wave(frequency: 2.6, octaves: 2)
        let rays = random.wave(frequency: 30, octaves: 3)
        painting.fill(.box(x: 0, y: 0, width: width, height: level + 0.3)) { point in
            let height = level + folds(point.x) * 0.14 - (point.x / width - 0.5) * 0.22 - point.y
            guard height > -0.04 else { return hem.faded(to: 0) }
            let reach = 0.11 + rays(point.x + point.y * 0.12) * 0.05
            let brightness = height.eased(from: -0.04, to: 0.012) * exp(-max(height, 0) / reach)
            return hem.mixed(with: top, height.progress(from: 0.03, to: 0.24)).faded(to: brightness)
        }
    }

    private func drawTent(at foot: Point) {
        painting.drawGlow(at: (foot.x, foot.y - 0.02), radius: 0.2, with: Paint(0xFF9A3D).faded(to: 0.6))
        let parts: [(Polygon, Paint)] = [
            (Polygon([(-1.3, -0.08), (-0.7, -0.9), (0, -1), (0, 0)]), Paint(0xD9622B)),
            (Polygon([(-0.6, 0), (0, -1), (0.7, 0)]), Paint(0xFFA843)),
            (Polygon([(-0.2, 0), (0.01, -0.7), (0.28, 0)]), Paint(0xFFF0B8)),
        ]
        painting.drawParts(parts, at: foot, scale: 0.075)
    }
}
