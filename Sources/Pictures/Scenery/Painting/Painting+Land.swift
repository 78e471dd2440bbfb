extension Painting {
    /// Paints rolling ground about `level`, with mist at its foot. Returns its skyline, for things to stand on.
    @discardableResult
    func ridge(
        at level: Double, height: Double, nearness: Double, octaves: Int = 5, slope: Double = 0
    ) -> (Double) -> Double {
        let wave = dice.wave(frequency: 2.4, octaves: octaves)
        let skyline: (Double) -> Double = { [width] x in level + wave(x) * height + (x / width - 0.5) * slope }
        let ground = palette.ground(nearness)
        fill(.land(width: width, skyline: skyline)) { spot in
            ground.mixed(
                with: palette.horizon, spot.y.progress(from: level - height, to: level + 0.3) * (1 - nearness) * 0.6)
        }
        return skyline
    }

    /// Paints a snowy mountain, lit from the right.
    func peak(at summit: Spot, foot: Double, nearness: Double) {
        let height = foot - summit.y
        let outline = Outline(
            crag(from: summit, drop: height, lean: -1.25).reversed() + crag(from: summit, drop: height, lean: 1.35))
        let snowline = dice.wave(frequency: 34, octaves: 2)
        let spine = dice.wave(frequency: 11, octaves: 3)
        let rock = palette.ground(nearness)
        let snow = palette.lit(.white)
        let shadow = palette.zenith.mixed(with: palette.near, 0.4)
        fill(outline) { spot in
            let descent = spot.y - summit.y
            let bareness = (descent / height + snowline(spot.x) * 0.11).progress(from: 0.34, to: 0.35)
            let ridge = summit.x + descent * 0.18 + spine(spot.y) * min(descent * 0.6, 0.06)
            return snow.mixed(with: rock, bareness)
                .mixed(with: shadow, spot.x.progress(from: ridge + 0.002, to: ridge - 0.002) * 0.42)
                .mixed(with: palette.horizon, (descent / height).eased(from: 0.45, to: 1.3) * 0.65)
        }
    }

    func pine(at foot: Spot, height: Double, with paint: Paint) {
        let tiers = 7
        let girth = dice.roll(0.17...0.23)
        func side(_ direction: Double) -> [Spot] {
            let boughs = (1...tiers).flatMap { tier -> [Spot] in
                let share = Double(tier) / Double(tiers)
                let reach = direction * girth * share * dice.roll(0.85...1.15)
                return [
                    (reach, share * 0.9 - 1), (tier == tiers ? direction * 0.018 : reach * 0.45, share * 0.9 - 1.015),
                ]
            }
            return boughs + [(direction * 0.02, 0.1)]
        }
        fill(Outline([(0, -1)] + side(1) + side(-1).reversed()).placed(at: foot, scale: height), with: paint)
    }

    /// Paints pines along a skyline, between two places across the painting.
    func pines(on skyline: (Double) -> Double, across span: ClosedRange<Double>, height: Double, nearness: Double) {
        for x in stride(from: span.lowerBound, through: span.upperBound, by: height * 0.24) {
            let x = x + dice.roll(-0.1...0.1) * height
            pine(
                at: (x, skyline(x) + height * 0.12), height: height * dice.roll(0.6...1.15),
                with: palette.ground(nearness))
        }
    }

    func cottage(at foot: Spot, size: Double) {
        let parts: [(Outline, Paint)] = [
            (.box(x: 0.3, y: -1.05, width: 0.12, height: 0.3), palette.near),
            (.box(x: -0.6, y: -0.5, width: 1.2, height: 0.7), palette.lit(Paint(0xF6EEDD))),
            (Outline([(-0.72, -0.47), (-0.42, -0.9), (0.48, -0.9), (0.72, -0.47)]), palette.lit(Paint(0xB5392F))),
            (.box(x: -0.4, y: -0.33, width: 0.2, height: 0.2), palette.isDark ? .lamplight : palette.near),
            (.box(x: 0.18, y: -0.33, width: 0.2, height: 0.2), palette.isDark ? .lamplight : palette.near),
        ]
        assemble(parts, at: foot, scale: size)
    }

    /// Paints a thing whose parts were drawn about the origin.
    func assemble(_ parts: [(Outline, Paint)], at origin: Spot, scale: Double) {
        for (outline, paint) in parts {
            fill(outline.placed(at: origin, scale: scale), with: paint)
        }
    }

    private func crag(from summit: Spot, drop: Double, lean: Double) -> [Spot] {
        let wave = dice.wave(frequency: 5, octaves: 4)
        return stride(from: 0.0, through: 1, by: 1 / 64).map { share in
            let bulge = wave(share) * min(share, 0.25) * 0.45
            return (
                summit.x + lean * drop * share * (0.75 + share * 0.45), summit.y + drop * (share + bulge * (1 - share))
            )
        }
    }
}
