import Feeds

/// An item's id is decimal in a list and hexadecimal in its contents. It is stored as the hexadecimal digits.
enum GoogleReaderID {
    private static let prefix: String = "tag:google.com,2005:reader/item/"
    /// The Old Reader's ids are 24 hexadecimal digits everywhere, and may happen to have no letter.
    private static let longestDecimal: Int = 20

    /// Some servers' ids are signed.
    static func stored(_ text: String) -> String {
        if text.hasPrefix(prefix) { return padded(String(text.dropFirst(prefix.count)).lowercased()) }
        guard text.utf8.count <= longestDecimal, let number = UInt64(text) ?? Int64(text).map(UInt64.init(bitPattern:))
        else { return text }
        return padded(String(number, radix: 16))
    }

    /// Only this form means the same to every server.
    static func longForm(of stored: String) -> String {
        prefix + stored
    }

    private static func padded(_ digits: String) -> String {
        String(repeating: "0", count: max(0, 16 - digits.utf8.count)) + digits
    }
}
