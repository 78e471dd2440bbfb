import Feeds

/// The spellings of a folder's path, which is its names from the outermost inwards.
package enum FolderPath {
    private static let terminator: UInt8 = 0x1F

    /// The path as people write it, such as "Local/Quay".
    package static func written(_ names: [String]) -> String {
        names.joined(separator: "/")
    }

    package static func parse(_ text: String) -> [String] {
        text.pieces(between: "/").compactMap(\.plainLine)
    }

    /// The path as it is stored: each name followed by a unit separator, so that a folder is a prefix of those inside it.
    static func text(of names: [String]) -> String {
        let bytes = names.flatMap { name in name.utf8.filter { $0 != terminator } + [terminator] }
        return String(decoding: bytes, as: UTF8.self)
    }

    static func names(in text: String) -> [String] {
        text.utf8.split(separator: terminator, omittingEmptySubsequences: false).dropLast()
            .map { String(decoding: $0, as: UTF8.self) }
    }
}
