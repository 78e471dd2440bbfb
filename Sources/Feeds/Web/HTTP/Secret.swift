import Foundation

/// A key, as something to keep out of messages, files and other servers' hands.
package struct Secret: Hashable, Sendable {
    /// No service issues a shorter key, and a shorter one would match ordinary words.
    private static let shortestLength: Int = 6

    private let spellings: [String]

    package init(_ key: String) {
        spellings = key.utf8.count < Self.shortestLength ? [] : [key, key.percentEncoded()]
    }

    package func appears(in data: Data) -> Bool {
        spellings.contains { data.range(of: Data($0.utf8)) != nil }
    }

    package func appears(in text: String) -> Bool {
        appears(in: Data(text.utf8)) || appears(in: Data(text.percentDecoded.utf8))
    }

    package func hidden(in text: String) -> String {
        spellings.reduce(text) { $0.replacingOccurrences(of: $1, with: "[key]") }
    }
}
