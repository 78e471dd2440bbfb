/// Random numbers that a seed repeats exactly, in every version of Swift. The generator is SplitMix64.
final class SeededRandom {
    private var state: UInt64

    init(seed: UInt64) {
        state = seed
    }

    /// A number from 0 up to 1 that looks unrelated to those of neighbouring keys.
    static func fraction(for key: UInt64) -> Double {
        var bits = (key ^ (key >> 30)) &* 0xBF58_476D_1CE4_E5B9
        bits = (bits ^ (bits >> 27)) &* 0x94D0_49BB_1331_11EB
        return Double((bits ^ (bits >> 31)) >> 11) * 0x1p-53
    }

    func next(in range: ClosedRange<Double> = 0...1) -> Double {
        state &+= 0x9E37_79B9_7F4A_7C15
        return range.lowerBound + (range.upperBound - range.lowerBound) * Self.fraction(for: state)
    }

    func chance(_ probability: Double) -> Bool {
        next() < probability
    }

    func pick<Choice>(from choices: [Choice]) -> Choice {
        choices[Int(next() * Double(choices.count))]
    }

    /// A smooth random curve between -1 and 1, with about `frequency` bends in each unit. Each octave adds finer ones.
    func wave(frequency: Double, octaves: Int = 1) -> (Double) -> Double {
        let start = next(in: 1_000...1_000_000)
        return { x in
            var sum = 0.0
            for octave in 0..<octaves {
                let scale = Double(1 << octave)
                sum += Self.noise(at: (start + x * frequency) * scale) / scale
            }
            return sum / (2 - 2 / Double(1 << octaves))
        }
    }

    private static func noise(at x: Double) -> Double {
        let knot = x.rounded(.down)
        let (left, right) = (fraction(for: knot.bitPattern), fraction(for: (knot + 1).bitPattern))
        return (left + (right - left) * (x - knot).eased(from: 0, to: 1)) * 2 - 1
    }
}
