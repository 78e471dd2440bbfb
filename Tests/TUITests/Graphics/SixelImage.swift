import Pictures

/// A sixel sequence, read as a terminal reads it.
struct SixelImage {
    private struct Position: Hashable {
        var x: Int = 0
        var y: Int = 0
    }

    private var pixels: [Position: [Int]] = [:]
    private var registers: [Int: [Int]] = [:]
    private var color: Int = 0
    private var pen: Position = Position()
    /// How far down the sequence moves, whether or not it draws there.
    private(set) var bandCount: Int = 1

    /// `body` starts after `Esc P`, and is read up to the next Esc.
    init(body: Substring) {
        var rest = Array(body.utf8.drop { $0 != UInt8(ascii: "q") }.dropFirst().prefix { $0 != 0x1B })[...]
        var repeats = 1
        while let byte = rest.popFirst() {
            let digits = rest.prefix { (0x30...0x3B).contains($0) }
            rest = rest.dropFirst(digits.count)
            let numbers = String(decoding: digits, as: UTF8.self).split(separator: ";").compactMap { Int($0) }
            switch Unicode.Scalar(byte) {
            case "#":
                color = numbers[0]
                if numbers.count == 5 { registers[color] = numbers.suffix(3).map { $0 * 255 / 100 } }
            case "!": repeats = numbers[0]
            case "$": pen.x = 0
            case "-":
                pen = Position(x: 0, y: pen.y + 6)
                bandCount += 1
            case "?"..."~":
                for _ in 0..<repeats { stamp(byte - 0x3F) }
                repeats = 1
            default: break
            }
        }
    }

    var size: PixelSize {
        PixelSize(width: (pixels.keys.map(\.x).max() ?? -1) + 1, height: (pixels.keys.map(\.y).max() ?? -1) + 1)
    }

    var isOpaque: Bool { pixels.count == size.width * size.height }

    func color(x: Int, y: Int) -> [Int] {
        pixels[Position(x: x, y: y)] ?? []
    }

    private mutating func stamp(_ bits: UInt8) {
        for bit in 0..<6 where bits & (1 << bit) != 0 {
            pixels[Position(x: pen.x, y: pen.y + bit)] = registers[color]
        }
        pen.x += 1
    }
}
