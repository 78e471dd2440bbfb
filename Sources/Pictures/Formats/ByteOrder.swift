/// How a file spells its numbers.
enum ByteOrder {
    case bigEndian
    case littleEndian

    /// The unsigned number of `length` bytes at `index`, or nil if the bytes end before it does.
    func number(in bytes: ArraySlice<UInt8>, at index: Int, length: Int) -> Int? {
        guard index >= bytes.startIndex, index + length <= bytes.endIndex else { return nil }
        let digits = bytes[index..<index + length]
        return (self == .bigEndian ? Array(digits) : digits.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
}
