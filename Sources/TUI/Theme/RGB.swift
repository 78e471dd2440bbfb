import Glibc

/// A colour in sRGB, written as `0xRRGGBB`.
package struct RGB: Hashable, Sendable, ExpressibleByIntegerLiteral {
    static let black: RGB = 0x000000
    static let white: RGB = 0xFFFFFF

    let red: UInt8
    let green: UInt8
    let blue: UInt8

    init(red: UInt8, green: UInt8, blue: UInt8) {
        self.red = red
        self.green = green
        self.blue = blue
    }

    package init(_ value: UInt32) {
        self.init(red: UInt8(value >> 16 & 0xFF), green: UInt8(value >> 8 & 0xFF), blue: UInt8(value & 0xFF))
    }

    package init(integerLiteral value: UInt32) {
        self.init(value)
    }

    var value: Int32 { Int32(red) << 16 | Int32(green) << 8 | Int32(blue) }

    var isDark: Bool { contrast(with: .white) > contrast(with: .black) }

    /// The contrast ratio as WCAG defines it, from 1 to 21.
    func contrast(with other: RGB) -> Double {
        let (one, two) = (luminance + 0.05, other.luminance + 0.05)
        return max(one, two) / min(one, two)
    }

    /// How unlike two colours look. The eye minds green most and blue least, and a change of hue more than either.
    func distance(to other: RGB) -> Int {
        let reds = Int(red) - Int(other.red)
        let greens = Int(green) - Int(other.green)
        let blues = Int(blue) - Int(other.blue)
        let hueChange = (reds - greens) * (reds - greens) + (greens - blues) * (greens - blues)
        return 3 * reds * reds + 4 * greens * greens + 2 * blues * blues + 2 * hueChange
    }

    /// The colour that is a part of the way, from 0 to 1, to another.
    func mixed(with other: RGB, part: Double) -> RGB {
        func mix(_ start: UInt8, _ end: UInt8) -> UInt8 {
            UInt8(clamping: Int((Double(start) + (Double(end) - Double(start)) * part).rounded()))
        }
        return RGB(red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue))
    }

    private var luminance: Double {
        0.2126 * Self.linear(red) + 0.7152 * Self.linear(green) + 0.0722 * Self.linear(blue)
    }

    private static func linear(_ channel: UInt8) -> Double {
        let part = Double(channel) / 255
        return part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4)
    }
}
