import Glibc

extension Painting {
    /// Paints the sky down to `horizon`, with its stars if it is dark.
    func drawSky(horizon: Double) {
        fill(.box(x: 0, y: 0, width: width, height: 1)) { point in
            palette.zenith
                .mixed(with: palette.sky, point.y.progress(from: 0, to: horizon * 0.6))
                .mixed(with: palette.horizon, point.y.eased(from: horizon * 0.42, to: horizon))
        }
        guard palette.isDark else { return }
        for _ in 0..<Int(width * 130) {
            let point = (x: random.next(in: 0...width), y: random.next(in: 0...horizon))
            let radius = 0.001 + pow(random.next(), 5) * 0.0022
            fill(.disc(at: point, radius: radius), with: Paint.white.faded(to: 1 - point.y / horizon))
        }
    }

    /// Paints the sun, or in the dark the moon, somewhere on the right.
    func drawSun(between heights: ClosedRange<Double>) {
        let middle = (x: width * random.next(in: 0.66...0.82), y: random.next(in: heights))
        let radius = random.next(in: 0.055...0.085)
        guard palette.isDark else {
            drawGlow(at: middle, radius: 0.55, with: palette.horizon.mixed(with: palette.sun, 0.4).faded(to: 0.85))
            fill(.disc(at: middle, radius: radius), with: palette.sun)
            return
        }
        drawMoon(at: (middle.x, middle.y * 0.5), radius: radius * 0.75)
    }

    func drawGlow(at middle: Point, radius: Double, with paint: Paint) {
        fill(.disc(at: middle, radius: radius)) { point in
            let (across, down) = (point.x - middle.x, point.y - middle.y)
            let nearness = (across * across + down * down).squareRoot().progress(from: radius, to: 0)
            return paint.faded(to: nearness * nearness * nearness)
        }
    }

    /// Paints flat-bottomed clouds, lit from above.
    func drawClouds(above level: Double) {
        let light = palette.horizon.mixed(with: palette.sun, palette.isDark ? 0 : 0.6)
        for _ in 0..<Int(width * 2) + 2 {
            let base = (x: random.next(in: 0...width), y: random.next(in: 0.1...level))
            let reach = random.next(in: 0.12...0.26)
            let puffs = random.wave(frequency: 2.6, octaves: 2)
            let top: [Point] = stride(from: -1.0, through: 1, by: 1 / 64).map { x in
                (x, -(1 - x * x) * (1 - x * x) * (0.08 + abs(puffs(x)) * 0.26))
            }
            fill(Polygon(top).placed(at: base, scale: reach)) { point in
                let height = point.y.progress(from: base.y, to: base.y - reach * 0.2)
                return light.faded(to: (0.25 + height * 0.55) * (palette.isDark ? 0.4 : 1))
            }
        }
    }

    func drawBirds(around middle: Point) {
        guard !palette.isDark else { return }
        for _ in 0..<5 {
            let tip = random.next(in: -0.5...0.1)
            let wings = Polygon([
                (-1, tip), (-0.45, -0.45), (0, -0.1), (0.45, -0.5), (1, tip), (0.45, -0.3), (0, 0.2), (-0.45, -0.25),
            ])
            let point = (middle.x + random.next(in: -0.13...0.13), middle.y + random.next(in: -0.06...0.06))
            fill(wings.placed(at: point, scale: random.next(in: 0.01...0.018)), with: palette.ground(0.85))
        }
    }

    private func drawMoon(at middle: Point, radius: Double) {
        drawGlow(at: middle, radius: 0.3, with: palette.sun.faded(to: 0.35))
        fill(.disc(at: middle, radius: radius), with: palette.sun)
        let craters: [(point: Point, radius: Double)] = [
            ((-0.35, -0.25), 0.26), ((0.3, 0.35), 0.2), ((0.35, -0.4), 0.12),
        ]
        for crater in craters {
            let polygon = Polygon.disc(at: crater.point, radius: crater.radius).placed(at: middle, scale: radius)
            fill(polygon, with: palette.far.faded(to: 0.16))
        }
    }
}
