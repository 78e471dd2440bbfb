/// A folder as it is stored: each name followed by a unit separator, so that a folder is a prefix of those inside it.
enum FolderPath {
    private static let terminator: UInt8 = 0x1F

    static func text(of names: [String]) -> String {
        let bytes = names.flatMap { name in name.utf8.filter { $0 != terminator } + [terminator] }
        return String(decoding: bytes, as: UTF8.self)
    }

    static func names(in text: String) -> [String] {
        text.utf8.split(separator: terminator, omittingEmptySubsequences: false).dropLast()
            .map { String(decoding: $0, as: UTF8.self) }
    }
}
