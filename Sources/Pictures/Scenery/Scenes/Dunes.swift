import Glibc

/// Pyramids and palms among the dunes.
struct Dunes: Scene {
    static let palettes: [Palette] = [.sand, .ember, .harvest, .sunset, .dusk]

    let painting: Painting

    func paint() {
        painting.sky(horizon: 0.58)
        painting.sun(between: 0.24...0.42)
        let site = width * dice.roll(0.25...0.35)
        pyramid(at: (site + 0.27, 0.65), height: 0.18)
        pyramid(at: (site, 0.66), height: dice.roll(0.28...0.34))
        for rank in 0..<4 {
            let step = Double(rank)
            dunes(at: 0.63 + step * 0.115, height: 0.035 + step * 0.03, nearness: step / 3)
        }
        palm(at: (width * 0.9, 1.02), height: dice.roll(0.42...0.5), lean: -0.2)
        palm(at: (width * 0.9 + 0.03, 1.02), height: 0.29, lean: 0.14)
    }

    private func pyramid(at foot: Spot, height: Double) {
        let parts: [(Outline, Paint)] = [
            (Outline([(-1.1, 0), (0, -1), (1.1, 0)]), palette.far.mixed(with: palette.horizon, 0.25)),
            (Outline([(-1.1, 0), (0, -1), (0.3, 0)]), palette.ground(0.42)),
        ]
        painting.assemble(parts, at: foot, scale: height)
    }

    /// Each dune has a crest that winds down from its top, with shadow on the left.
    private func dunes(at level: Double, height: Double, nearness: Double) {
        let light = palette.ground(nearness * 0.3).mixed(with: palette.horizon, 0.4 - nearness * 0.3)
        let shadow = palette.ground(0.3 + nearness * 0.5)
        let reach = height * 7
        for x in stride(from: dice.roll(-reach...0), to: width + reach, by: reach * 1.5) {
            let top = (x: x + dice.roll(-0.2...0.2) * reach, y: level - height * dice.roll(0.6...1.3))
            let flanks: [Spot] = stride(from: -2.0, through: 2, by: 1 / 32).map { offset in
                (top.x + offset * reach, top.y + height * 2.6 * (hypot(offset, 0.06) - 0.06) / (1 + abs(offset) * 0.3))
            }
            painting.fill(Outline(flanks + [(top.x + 2 * reach, 2), (top.x - 2 * reach, 2)])) {
                spot in
                let descent = (spot.y - top.y) / height
                let crest = top.x + reach * (sin(descent * 2.2) * 0.17 - descent * descent * 0.07)
                let shade = spot.x.progress(from: crest + 0.002, to: crest - 0.002)
                return light.mixed(with: shadow, max(shade * 0.85, descent.progress(from: 0, to: 6) * 0.6))
            }
        }
    }

    private func palm(at foot: Spot, height: Double, lean: Double) {
        let shares = Array(stride(from: 0.0, through: 1, by: 1 / 16))
        func edge(_ side: Double) -> [Spot] {
            shares.map { (lean * $0 * $0 + side * (0.024 - $0 * 0.012), -$0) }
        }
        let fronds = stride(from: -0.35, through: 3.5, by: 0.48).map { angle -> Outline in
            let length = dice.roll(0.3...0.4)
            let rib: [Spot] = shares.map {
                (lean + cos(angle) * length * $0, -1 - sin(angle) * length * $0 + 0.17 * $0 * $0)
            }
            let fringe: [Spot] = rib.enumerated().map { index, spot in
                (spot.x, spot.y + sin(shares[index] * .pi) * (index.isMultiple(of: 2) ? 0.075 : 0.04))
            }
            return Outline(rib + fringe.reversed())
        }
        let parts = [Outline(edge(-1) + edge(1).reversed())] + fronds
        painting.assemble(parts.map { ($0, palette.near.mixed(with: Paint(0x120A18), 0.5)) }, at: foot, scale: height)
    }
}
