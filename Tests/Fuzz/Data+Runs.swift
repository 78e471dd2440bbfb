import Foundation

extension Data {
    private static let longestExpansion: Int = 40_000

    /// The bytes with each `^` and number replaced by that many more of the scalar before it, so that `a^399` is 400
    /// letters. Mutation alone would hardly ever build a run that ends at a limit, but it often changes a number.
    init(expandingRunsIn input: [UInt8]) {
        var output: [UInt8] = []
        var rest = input[...]
        let isDigit = { (byte: UInt8) in (UInt8(ascii: "0")...UInt8(ascii: "9")).contains(byte) }
        while let byte = rest.popFirst() {
            let digits: ArraySlice<UInt8> = byte == UInt8(ascii: "^") ? rest.prefix(5).prefix(while: isDigit) : []
            guard !digits.isEmpty, let count = Int(String(decoding: digits, as: UTF8.self)),
                let start = output.suffix(4).lastIndex(where: { !UTF8.isContinuation($0) })
            else {
                output.append(byte)
                continue
            }
            rest.removeFirst(digits.count)
            let scalar = Array(output[start...])
            let room = Swift.max(0, Self.longestExpansion - output.count) / scalar.count
            output += repeatElement(scalar, count: Swift.min(count, room)).joined()
        }
        self.init(output)
    }
}
