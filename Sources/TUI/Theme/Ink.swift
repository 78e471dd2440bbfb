/// A colour as a terminal is asked for it.
package enum Ink: Hashable, Sendable {
    case indexed(UInt8)
    case exact(RGB)

    private static let basicColors: [RGB] = [
        0x000000, 0xCD0000, 0x00CD00, 0xCDCD00, 0x0000EE, 0xCD00CD, 0x00CDCD, 0xE5E5E5,
        0x7F7F7F, 0xFF0000, 0x00FF00, 0xFFFF00, 0x5C5CFF, 0xFF00FF, 0x00FFFF, 0xFFFFFF,
    ]
    private static let cubeLevels: [UInt8] = [0, 95, 135, 175, 215, 255]

    /// How it looks in xterm's palette: 16 basic colours, a cube of 216, and 24 greys.
    var rgb: RGB {
        switch self {
        case .exact(let rgb):
            return rgb
        case .indexed(let index) where index < 16:
            return Self.basicColors[Int(index)]
        case .indexed(let index) where index < 232:
            let (place, levels) = (Int(index) - 16, Self.cubeLevels)
            return RGB(red: levels[place / 36], green: levels[place / 6 % 6], blue: levels[place % 6])
        case .indexed(let index):
            let level = 8 + 10 * (index - 232)
            return RGB(red: level, green: level, blue: level)
        }
    }
}
