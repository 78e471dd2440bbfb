/// A number three rows tall, drawn in half blocks.
struct Numerals {
    static let height: Int = 3

    private static let shapes: [Character: [String]] = [
        "0": ["█▀█", "█ █", "▀▀▀"], "1": ["▀█ ", " █ ", "▀▀▀"], "2": ["▀▀█", "█▀▀", "▀▀▀"],
        "3": ["▀▀█", "▀▀█", "▀▀▀"], "4": ["█ █", "▀▀█", "  ▀"], "5": ["█▀▀", "▀▀█", "▀▀▀"],
        "6": ["█▀▀", "█▀█", "▀▀▀"], "7": ["▀▀█", "  █", "  ▀"], "8": ["█▀█", "█▀█", "▀▀▀"],
        "9": ["█▀█", "▀▀█", "▀▀▀"], "-": ["  ", "▀▀", "  "],
    ]

    let rows: [String]

    init(_ number: Int) {
        let shapes = String(number).compactMap { Self.shapes[$0] }
        rows = (0..<Self.height).map { row in shapes.map { $0[row] }.joined(separator: " ") }
    }
}
