/// Snowy peaks behind a lake or layers of foothills.
struct Mountains: Scene {
    static let palettes: [ScenePalette] = [.sunset, .dawn, .noon, .ember, .lagoon, .dusk]

    let painting: Painting

    func paint() {
        painting.drawSky(horizon: 0.62)
        painting.drawSun(between: 0.22...0.36)
        painting.drawClouds(above: 0.36)
        for x in stride(from: width * 0.95, to: -0.1, by: -0.37) {
            painting.drawPeak(
                at: (x + random.next(in: -0.08...0.08), random.next(in: 0.38...0.47)), foot: 0.76, nearness: 0.08)
        }
        painting.drawPeak(
            at: (width * random.next(in: 0.26...0.4), random.next(in: 0.16...0.25)), foot: 0.78, nearness: 0.28)
        painting.drawRidge(at: 0.67, height: 0.06, nearness: 0.42)
        if random.chance(0.6) { drawLake() } else { drawFoothills() }

        let bank = painting.drawRidge(at: 1, height: 0.03, nearness: 1, slope: -0.2)
        painting.drawPines(on: bank, across: width * 0.76...width + 0.03, height: 0.3, nearness: 1)
    }

    private func drawLake() {
        let shore = painting.drawRidge(at: 0.735, height: 0.012, nearness: 0.68)
        painting.drawPines(on: shore, across: 0...width, height: 0.055, nearness: 0.68)
        painting.drawWater(below: 0.75)
    }

    private func drawFoothills() {
        painting.drawRidge(at: 0.76, height: 0.07, nearness: 0.58, slope: -0.08)
        let slope = painting.drawRidge(at: 0.87, height: 0.05, nearness: 0.78, slope: 0.14)
        painting.drawPines(on: slope, across: 0...width, height: 0.08, nearness: 0.78)
    }
}
