/// Works out the terminal's background colour: at once from the environment, and exactly if the terminal answers.
struct GroundDetector {
    private static let replyOpening: [UInt8] = Array("\u{1B}]11;".utf8)
    private static let longestReply: Int = 32

    private(set) var ground: RGB?
    /// What to ask, or nil when the terminal would print the question.
    let query: String?
    private var matchedCount: Int = 0
    private var reply: [UInt8] = []

    init(environment: [String: String]) {
        let isConsole = environment["TERM"]?.hasPrefix("linux") == true
        query = isConsole ? nil : TerminalCommand.askBackground
        // The variable ends with the number of the background, as in "15;0".
        let number = environment["COLORFGBG"]?.split(separator: ";").last.flatMap { UInt8($0) }
        ground = number.map(Self.typicalGround) ?? (isConsole ? .black : nil)
    }

    /// Looks for the answer among all that the terminal sends, wherever the reads happen to divide it.
    mutating func receive(_ bytes: [UInt8]) {
        for byte in bytes {
            if matchedCount < Self.replyOpening.count {
                if byte != Self.replyOpening[matchedCount] { matchedCount = 0 }
                if byte == Self.replyOpening[matchedCount] { matchedCount += 1 }
            } else if byte >= 0x20, reply.count < Self.longestReply {
                reply.append(byte)
            } else {
                ground = Self.color(in: String(decoding: reply, as: UTF8.self)) ?? ground
                (matchedCount, reply) = (0, [])
            }
        }
    }

    /// The number tells only dark from light, and few grounds are pure black or white.
    private static func typicalGround(numbered number: UInt8) -> RGB {
        number == 7 || number > 8 ? 0xF5F5F5 : 0x1E1E1E
    }

    /// Reads `rgb:1616/1616/1e1e`, in which each part has from one to four digits.
    private static func color(in reply: String) -> RGB? {
        guard reply.hasPrefix("rgb"), let parts = reply.split(separator: ":").last?.split(separator: "/") else {
            return nil
        }
        let levels = parts.prefix(3).compactMap { part -> UInt8? in
            guard part.count <= 4, let value = UInt16(part, radix: 16) else { return nil }
            return UInt8(exactly: Int(value) * 255 / ((1 << (4 * part.count)) - 1))
        }
        return levels.count == 3 ? RGB(red: levels[0], green: levels[1], blue: levels[2]) : nil
    }
}
