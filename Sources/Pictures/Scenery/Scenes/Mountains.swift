/// Snowy peaks behind a lake or layers of foothills.
struct Mountains: Scene {
    static let palettes: [Palette] = [.sunset, .dawn, .noon, .ember, .lagoon, .dusk]

    let painting: Painting

    func paint() {
        painting.sky(horizon: 0.62)
        painting.sun(between: 0.22...0.36)
        painting.clouds(above: 0.36)
        for x in stride(from: width * 0.95, to: -0.1, by: -0.37) {
            painting.peak(at: (x + dice.roll(-0.08...0.08), dice.roll(0.38...0.47)), foot: 0.76, nearness: 0.08)
        }
        painting.peak(at: (width * dice.roll(0.26...0.4), dice.roll(0.16...0.25)), foot: 0.78, nearness: 0.28)
        painting.ridge(at: 0.67, height: 0.06, nearness: 0.42)
        if dice.chance(0.6) { lake() } else { foothills() }

        let bank = painting.ridge(at: 1, height: 0.03, nearness: 1, slope: -0.2)
        painting.pines(on: bank, across: width * 0.76...width + 0.03, height: 0.3, nearness: 1)
    }

    private func lake() {
        let shore = painting.ridge(at: 0.735, height: 0.012, nearness: 0.68)
        painting.pines(on: shore, across: 0...width, height: 0.055, nearness: 0.68)
        painting.flood(below: 0.75)
    }

    private func foothills() {
        painting.ridge(at: 0.76, height: 0.07, nearness: 0.58, slope: -0.08)
        let slope = painting.ridge(at: 0.87, height: 0.05, nearness: 0.78, slope: 0.14)
        painting.pines(on: slope, across: 0...width, height: 0.08, nearness: 0.78)
    }
}
