extension Painting {
    /// Paints rolling ground about `level`, with mist at its foot. Returns its skyline, for things to stand on.
    @discardableResult
    func drawRidge(
        at level: Double, height: Double, nearness: Double, octaves: Int = 5, slope: Double = 0
    ) -> (Double) -> Double {
        let wave = random.wave(frequency: 2.4, octaves: octaves)
        let skyline: (Double) -> Double = { [width] x in level + wave(x) * height + (x / width - 0.5) * slope }
        let ground = palette.ground(nearness)
        fill(.land(width: width, skyline: skyline)) { point in
            ground.mixed(
                with: palette.horizon, point.y.progress(from: level - height, to: level + 0.3) * (1 - nearness) * 0.6)
        }
        return skyline
    }

    /// Paints a snowy mountain, lit from the right.
    func drawPeak(at summit: Point, foot: Double, nearness: Double) {
        let height = foot - summit.y
        let polygon = Polygon(
            crag(from: summit, drop: height, lean: -1.25).reversed() + crag(from: summit, drop: height, lean: 1.35))
        let snowline = random.wave(frequency: 34, octaves: 2)
        let spine = random.wave(frequency: 11, octaves: 3)
        let rock = palette.ground(nearness)
        let snow = palette.lit(.white)
        let shadow = palette.zenith.mixed(with: palette.near, 0.4)
        fill(polygon) { point in
            let descent = point.y - summit.y
            let bareness = (descent / height + snowline(point.x) * 0.11).progress(from: 0.34, to: 0.35)
            let ridge = summit.x + descent * 0.18 + spine(point.y) * min(descent * 0.6, 0.06)
            return snow.mixed(with: rock, bareness)
                .mixed(with: shadow, point.x.progress(from: ridge + 0.002, to: ridge - 0.002) * 0.42)
                .mixed(with: palette.horizon, (descent / height).eased(from: 0.45, to: 1.3) * 0.65)
        }
    }

    func drawPine(at foot: Point, height: Double, with paint: Paint) {
        let tiers = 7
        let girth = random.next(in: 0.17...0.23)
        func side(_ direction: Double) -> [Point] {
            let boughs = (1...tiers).flatMap { tier -> [Point] in
                let share = Double(tier) / Double(tiers)
                let reach = direction * girth * share * random.next(in: 0.85...1.15)
                return [
                    (reach, share * 0.9 - 1), (tier == tiers ? direction * 0.018 : reach * 0.45, share * 0.9 - 1.015),
                ]
            }
            return boughs + [(direction * 0.02, 0.1)]
        }
        fill(Polygon([(0, -1)] + side(1) + side(-1).reversed()).placed(at: foot, scale: height), with: paint)
    }

    /// Paints pines along a skyline, between two places across the painting.
    func drawPines(on skyline: (Double) -> Double, across span: ClosedRange<Double>, height: Double, nearness: Double) {
        for x in stride(from: span.lowerBound, through: span.upperBound, by: height * 0.24) {
            let x = x + random.next(in: -0.1...0.1) * height
            drawPine(
                at: (x, skyline(x) + height * 0.12), height: height * random.next(in: 0.6...1.15),
                with: palette.ground(nearness))
        }
    }

    func drawCottage(at foot: Point, size: Double) {
        let parts: [(Polygon, Paint)] = [
            (.box(x: 0.3, y: -1.05, width: 0.12, height: 0.3), palette.near),
            (.box(x: -0.6, y: -0.5, width: 1.2, height: 0.7), palette.lit(Paint(0xF6EEDD))),
            (Polygon([(-0.72, -0.47), (-0.42, -0.9), (0.48, -0.9), (0.72, -0.47)]), palette.lit(Paint(0xB5392F))),
            (.box(x: -0.4, y: -0.33, width: 0.2, height: 0.2), palette.isDark ? .lamplight : palette.near),
            (.box(x: 0.18, y: -0.33, width: 0.2, height: 0.2), palette.isDark ? .lamplight : palette.near),
        ]
        drawParts(parts, at: foot, scale: size)
    }

    /// Paints a thing whose parts were drawn about the origin.
    func drawParts(_ parts: [(Polygon, Paint)], at origin: Point, scale: Double) {
        for (polygon, paint) in parts {
            fill(polygon.placed(at: origin, scale: scale), with: paint)
        }
    }

    private func crag(from summit: Point, drop: Double, lean: Double) -> [Point] {
        let wave = random.wave(frequency: 5, octaves: 4)
        return stride(from: 0.0, through: 1, by: 1 / 64).map { share in
            let bulge = wave(share) * min(share, 0.25) * 0.45
            return (
                summit.x + lean * drop * share * (0.75 + share * 0.45), summit.y + drop * (share + bulge * (1 - share))
            )
        }
    }
}
