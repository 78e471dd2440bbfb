import Glibc

extension Charset {
    struct Conversion {
        var utf8: [UInt8] = []
        /// How many bytes meant nothing in the character set. Each became U+FFFD.
        var faults: Int = 0
    }

    /// Converts the bytes to UTF-8, or returns nil if the system does not know this character set.
    func convert(_ bytes: [UInt8]) -> Conversion? {
        guard let converter = iconv_open("UTF-8", name), Int(bitPattern: converter) != -1 else { return nil }
        defer { iconv_close(converter) }

        let unit = name.hasPrefix("UTF-32") ? 4 : name.hasPrefix("UTF-16") ? 2 : 1
        var conversion = Conversion()
        var input = bytes
        withUnsafeTemporaryAllocation(of: CChar.self, capacity: 1 << 16) { buffer in
            input.withUnsafeMutableBytes { input in
                var source = input.baseAddress?.assumingMemoryBound(to: CChar.self)
                var unread = input.count
                while unread >= unit {
                    var target = buffer.baseAddress
                    var room = buffer.count
                    let failure = iconv(converter, &source, &unread, &target, &room) == -1 ? errno : 0
                    // Some converters hold a letter back in case an accent follows.
                    if failure == 0 { iconv(converter, nil, nil, &target, &room) }
                    conversion.utf8 += UnsafeRawBufferPointer(buffer).dropLast(room)
                    if failure == E2BIG { continue }
                    guard failure == EILSEQ, unread >= unit else { break }
                    conversion.utf8.append(scalar: "\u{FFFD}")
                    conversion.faults += 1
                    source = source?.advanced(by: unit)
                    unread -= unit
                }
            }
        }
        return conversion
    }
}
