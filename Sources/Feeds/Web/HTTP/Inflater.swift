import CZlib
import FoundationEssentials

/// Undoes gzip or zlib compression that is known by its first bytes, whatever a header says of it.
struct Inflater {
    private static let gzipOpening: [UInt8] = [0x1F, 0x8B, 0x08]
    private static let zlibOpenings: [[UInt8]] = [[0x78, 0x01], [0x78, 0x5E], [0x78, 0x9C], [0x78, 0xDA]]
    private static let pieceSize: Int = 64 << 10

    private let compressed: Data

    /// Fails if the data is not compressed.
    init?(_ data: Data) {
        let openings = [Self.gzipOpening] + Self.zlibOpenings
        guard openings.contains(where: { data.starts(with: $0) }) else { return nil }
        compressed = data
    }

    /// Hands over the contents piece by piece for as long as `take` accepts them, and returns whether that was all.
    func inflate(into take: (Data) -> Bool) -> Bool {
        // zlib remembers where its stream is, so that must not move between calls.
        var storage = z_stream()
        return withUnsafeMutablePointer(to: &storage) { stream in
            guard czlib_begin_inflating(stream) == Z_OK else { return false }
            defer { inflateEnd(stream) }
            return compressed.withUnsafeBytes { input in
                stream.pointee.next_in = input.bindMemory(to: UInt8.self).baseAddress
                stream.pointee.avail_in = uInt(clamping: input.count)
                return Self.drain(stream, into: take)
            }
        }
    }

    private static func drain(_ stream: z_streamp, into take: (Data) -> Bool) -> Bool {
        let piece = UnsafeMutablePointer<UInt8>.allocate(capacity: pieceSize)
        defer { piece.deallocate() }
        while true {
            stream.pointee.next_out = piece
            stream.pointee.avail_out = uInt(pieceSize)
            let status = CZlib.inflate(stream, Z_NO_FLUSH)
            let count = pieceSize - Int(stream.pointee.avail_out)
            guard status == Z_OK || status == Z_STREAM_END, take(Data(bytes: piece, count: count)) else { return false }
            if status == Z_STREAM_END {
                // A gzip file may be several joined. Anything else after the end is padding.
                let rest = UnsafeBufferPointer(start: stream.pointee.next_in, count: Int(stream.pointee.avail_in))
                guard rest.starts(with: gzipOpening) else { return true }
                inflateReset(stream)
            }
        }
    }
}
