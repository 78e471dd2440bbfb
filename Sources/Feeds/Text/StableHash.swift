/// 64-bit FNV-1a. Unlike `Hasher`, it gives the same value in every run. The library stores its values.
@usableFromInline
package struct StableHash {
    @usableFromInline var state: UInt64 = 0xCBF2_9CE4_8422_2325

    package var value: UInt64 { state }

    package var text: String {
        String(value, radix: 16)
    }

    package init(_ bytes: some Sequence<UInt8>) {
        add(bytes)
    }

    /// Every stored body passes through here, so the loop is compiled for each caller's kind of sequence.
    @inlinable
    package mutating func add(_ bytes: some Sequence<UInt8>) {
        for byte in bytes {
            state = (state ^ UInt64(byte)) &* 0x100_0000_01B3
        }
    }
}
