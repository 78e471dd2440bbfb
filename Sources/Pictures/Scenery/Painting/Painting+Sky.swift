import Glibc

extension Painting {
    /// Paints the sky down to `horizon`, with its stars if it is dark.
    func sky(horizon: Double) {
        fill(.box(x: 0, y: 0, width: width, height: 1)) { spot in
            palette.zenith
                .mixed(with: palette.sky, spot.y.progress(from: 0, to: horizon * 0.6))
                .mixed(with: palette.horizon, spot.y.eased(from: horizon * 0.42, to: horizon))
        }
        guard palette.isDark else { return }
        for _ in 0..<Int(width * 130) {
            let spot = (x: dice.roll(0...width), y: dice.roll(0...horizon))
            let radius = 0.001 + pow(dice.roll(), 5) * 0.0022
            fill(.disc(at: spot, radius: radius), with: Paint.white.faded(to: 1 - spot.y / horizon))
        }
    }

    /// Paints the sun, or in the dark the moon, somewhere on the right.
    func sun(between heights: ClosedRange<Double>) {
        let middle = (x: width * dice.roll(0.66...0.82), y: dice.roll(heights))
        let radius = dice.roll(0.055...0.085)
        guard palette.isDark else {
            glow(at: middle, radius: 0.55, with: palette.horizon.mixed(with: palette.sun, 0.4).faded(to: 0.85))
            fill(.disc(at: middle, radius: radius), with: palette.sun)
            return
        }
        moon(at: (middle.x, middle.y * 0.5), radius: radius * 0.75)
    }

    func glow(at middle: Spot, radius: Double, with paint: Paint) {
        fill(.disc(at: middle, radius: radius)) { spot in
            let (across, down) = (spot.x - middle.x, spot.y - middle.y)
            let nearness = (across * across + down * down).squareRoot().progress(from: radius, to: 0)
            return paint.faded(to: nearness * nearness * nearness)
        }
    }

    /// Paints flat-bottomed clouds, lit from above.
    func clouds(above level: Double) {
        let light = palette.horizon.mixed(with: palette.sun, palette.isDark ? 0 : 0.6)
        for _ in 0..<Int(width * 2) + 2 {
            let base = (x: dice.roll(0...width), y: dice.roll(0.1...level))
            let reach = dice.roll(0.12...0.26)
            let puffs = dice.wave(frequency: 2.6, octaves: 2)
            let top: [Spot] = stride(from: -1.0, through: 1, by: 1 / 64).map { x in
                (x, -(1 - x * x) * (1 - x * x) * (0.08 + abs(puffs(x)) * 0.26))
            }
            fill(Outline(top).placed(at: base, scale: reach)) { spot in
                let height = spot.y.progress(from: base.y, to: base.y - reach * 0.2)
                return light.faded(to: (0.25 + height * 0.55) * (palette.isDark ? 0.4 : 1))
            }
        }
    }

    func birds(around middle: Spot) {
        guard !palette.isDark else { return }
        for _ in 0..<5 {
            let tip = dice.roll(-0.5...0.1)
            let wings = Outline([
                (-1, tip), (-0.45, -0.45), (0, -0.1), (0.45, -0.5), (1, tip), (0.45, -0.3), (0, 0.2), (-0.45, -0.25),
            ])
            let spot = (middle.x + dice.roll(-0.13...0.13), middle.y + dice.roll(-0.06...0.06))
            fill(wings.placed(at: spot, scale: dice.roll(0.01...0.018)), with: palette.ground(0.85))
        }
    }

    private func moon(at middle: Spot, radius: Double) {
        glow(at: middle, radius: 0.3, with: palette.sun.faded(to: 0.35))
        fill(.disc(at: middle, radius: radius), with: palette.sun)
        let craters: [(spot: Spot, radius: Double)] = [
            ((-0.35, -0.25), 0.26), ((0.3, 0.35), 0.2), ((0.35, -0.4), 0.12),
        ]
        for crater in craters {
            let outline = Outline.disc(at: crater.spot, radius: crater.radius).placed(at: middle, scale: radius)
            fill(outline, with: palette.far.faded(to: 0.16))
        }
    }
}
