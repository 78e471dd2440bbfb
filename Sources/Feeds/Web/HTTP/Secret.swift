import FoundationEssentials

/// An API key, as something to keep out of messages, files and other servers' hands.
package struct Secret: Hashable, Sendable {
    /// No service issues a shorter key, and a shorter one would match ordinary words.
    private static let shortestLength: Int = 6

    private let spellings: [String]

    package init(_ key: String) {
        spellings = key.utf8.count < Self.shortestLength ? [] : [key, key.percentEncoded()]
    }

    package func appears(in data: Data) -> Bool {
        let bytes = [UInt8](data)
        return spellings.contains(where: bytes.contains(bytesOf:))
    }

    package func appears(in text: String) -> Bool {
        appears(in: Data(text.utf8)) || appears(in: Data(text.percentDecoded.utf8))
    }

    /// Works on bytes, because a combining mark after the key would hide it from a search by character.
    package func hidden(in text: String) -> String {
        String(utf8: spellings.reduce(Array(text.utf8)) { $0.replacing($1.utf8, with: "[key]".utf8) })
    }
}
