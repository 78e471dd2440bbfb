/// Large digits and a few letters, three rows high, made of half blocks.
enum BlockLetters {
    private static let height: Int = 3

    private static let shapes: [Character: [String]] = [
        "0": ["█▀█", "█ █", "▀▀▀"], "1": ["▀█ ", " █ ", "▀▀▀"], "2": ["▀▀█", "█▀▀", "▀▀▀"],
        "3": ["▀▀█", "▀▀█", "▀▀▀"], "4": ["█ █", "▀▀█", "  ▀"], "5": ["█▀▀", "▀▀█", "▀▀▀"],
        "6": ["█▀▀", "█▀█", "▀▀▀"], "7": ["▀▀█", "  █", "  ▀"], "8": ["█▀█", "█▀█", "▀▀▀"],
        "9": ["█▀█", "▀▀█", "▀▀▀"], "D": ["█▀▄", "█ █", "▀▀ "], "E": ["█▀▀", "█▀ ", "▀▀▀"],
        "F": ["█▀▀", "█▀ ", "▀  "], "I": ["▀█▀", " █ ", "▀▀▀"], "L": ["█  ", "█  ", "▀▀▀"],
        "N": ["█▄ █", "█ ▀█", "▀  ▀"], "O": ["▄▀▄", "█ █", " ▀ "], "S": ["▄▀▀", " ▀▄", "▀▀ "],
        "-": ["  ", "▀▀", "  "],
    ]

    static func lines(of text: String, style: Style) -> [Line] {
        (0..<height).map { row in
            Line(text.compactMap { shapes[$0]?[row] }.joined(separator: " "), style: style)
        }
    }
}
