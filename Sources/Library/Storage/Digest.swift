/// 64-bit FNV-1a over each text and a closing 0xFF, which UTF-8 never holds. It is part of the stored format.
func digest(of texts: String?...) -> Int64 {
    let prime: UInt64 = 0x100_0000_01B3
    var value: UInt64 = 0xCBF2_9CE4_8422_2325
    for text in texts {
        for byte in (text ?? "").utf8 {
            value = (value ^ UInt64(byte)) &* prime
        }
        value = (value ^ 0xFF) &* prime
    }
    return Int64(bitPattern: value)
}
