/// A colour and its opacity, each part from 0 to 1.
struct Paint {
    static let white: Paint = Paint(0xFFFFFF)
    static let lamplight: Paint = Paint(0xFFD98A)

    var red: Double
    var green: Double
    var blue: Double
    var opacity: Double = 1

    func mixed(with other: Paint, _ share: Double) -> Paint {
        Paint(
            red: red + (other.red - red) * share, green: green + (other.green - green) * share,
            blue: blue + (other.blue - blue) * share, opacity: opacity)
    }

    func faded(to share: Double) -> Paint {
        Paint(red: red, green: green, blue: blue, opacity: opacity * share)
    }
}

extension Paint {
    /// Makes a colour from `0xRRGGBB`.
    init(_ hex: Int) {
        self.init(red: Double(hex >> 16) / 255, green: Double(hex >> 8 & 0xFF) / 255, blue: Double(hex & 0xFF) / 255)
    }
}

extension Double {
    /// How far this is from `start` to `end`, held between 0 and 1.
    func progress(from start: Double, to end: Double) -> Double {
        Swift.min(1, Swift.max(0, (self - start) / (end - start)))
    }

    /// Progress that starts and ends gently.
    func eased(from start: Double, to end: Double) -> Double {
        let share = progress(from: start, to: end)
        return share * share * (3 - 2 * share)
    }
}
