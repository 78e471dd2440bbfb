import Glibc

/// Pyramids and palms among the dunes.
struct Dunes: Scene {
    static let palettes: [ScenePalette] = [.sand, .ember, .harvest, .sunset, .dusk]

    let painting: Painting

    func paint() {
        painting.drawSky(horizon: 0.58)
        painting.drawSun(between: 0.24...0.42)
        let site = width * random.next(in: 0.25...0.35)
        drawPyramid(at: (site + 0.27, 0.65), height: 0.18)
        drawPyramid(at: (site, 0.66), height: random.next(in: 0.28...0.34))
        for rank in 0..<4 {
            let step = Double(rank)
            drawDunes(at: 0.63 + step * 0.115, height: 0.035 + step * 0.03, nearness: step / 3)
        }
        drawPalm(at: (width * 0.9, 1.02), height: random.next(in: 0.42...0.5), lean: -0.2)
        drawPalm(at: (width * 0.9 + 0.03, 1.02), height: 0.29, lean: 0.14)
    }

    private func drawPyramid(at foot: Point, height: Double) {
        let parts: [(Polygon, Paint)] = [
            (Polygon([(-1.1, 0), (0, -1), (1.1, 0)]), palette.far.mixed(with: palette.horizon, 0.25)),
            (Polygon([(-1.1, 0), (0, -1), (0.3, 0)]), palette.ground(0.42)),
        ]
        painting.drawParts(parts, at: foot, scale: height)
    }

    /// Each dune has a crest that winds down from its top, with shadow on the left.
    private func drawDunes(at level: Double, height: Double, nearness: Double) {
        let light = palette.ground(nearness * 0.3).mixed(with: palette.horizon, 0.4 - nearness * 0.3)
        let shadow = palette.ground(0.3 + nearness * 0.5)
        let reach = height * 7
        for x in stride(from: random.next(in: -reach...0), to: width + reach, by: reach * 1.5) {
            let top = (x: x + random.next(in: -0.2...0.2) * reach, y: level - height * random.next(in: 0.6...1.3))
            let flanks: [Point] = stride(from: -2.0, through: 2, by: 1 / 32).map { offset in
                (top.x + offset * reach, top.y + height * 2.6 * (hypot(offset, 0.06) - 0.06) / (1 + abs(offset) * 0.3))
            }
            painting.fill(Polygon(flanks + [(top.x + 2 * reach, 2), (top.x - 2 * reach, 2)])) {
                point in
                let descent = (point.y - top.y) / height
                let crest = top.x + reach * (sin(descent * 2.2) * 0.17 - descent * descent * 0.07)
                let shade = point.x.progress(from: crest + 0.002, to: crest - 0.002)
                return light.mixed(with: shadow, max(shade * 0.85, descent.progress(from: 0, to: 6) * 0.6))
            }
        }
    }

    private func drawPalm(at foot: Point, height: Double, lean: Double) {
        let shares = Array(stride(from: 0.0, through: 1, by: 1 / 16))
        func edge(_ side: Double) -> [Point] {
            shares.map { (lean * $0 * $0 + side * (0.024 - $0 * 0.012), -$0) }
        }
        let fronds = stride(from: -0.35, through: 3.5, by: 0.48).map { angle -> Polygon in
            let length = random.next(in: 0.3...0.4)
            let rib: [Point] = shares.map {
                (lean + cos(angle) * length * $0, -1 - sin(angle) * length * $0 + 0.17 * $0 * $0)
            }
            let fringe: [Point] = rib.enumerated().map { index, point in
                (point.x, point.y + sin(shares[index] * .pi) * (index.isMultiple(of: 2) ? 0.075 : 0.04))
            }
            return Polygon(rib + fringe.reversed())
        }
        let parts = [Polygon(edge(-1) + edge(1).reversed())] + fronds
        painting.drawParts(parts.map { ($0, palette.near.mixed(with: Paint(0x120A18), 0.5)) }, at: foot, scale: height)
    }
}
