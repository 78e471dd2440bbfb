extension Unicode.Scalar {
    /// The bytes 128 to 159, where Windows-1252 differs from Unicode. Its five gaps are spaces.
    private static let windows1252: [Unicode.Scalar] = Array("€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ".unicodeScalars)

    init(windows1252 byte: UInt8) {
        self = (128...159).contains(byte) ? Self.windows1252[Int(byte) - 128] : Unicode.Scalar(byte)
    }
}

extension String {
    init(windows1252 bytes: [UInt8]) {
        var text: [UInt8] = []
        for byte in bytes {
            text.append(scalar: Unicode.Scalar(windows1252: byte))
        }
        self.init(utf8: text)
    }
}
