import Feeds

extension Article {
    /// The id that other programs see: 16 hexadecimal digits, which are safe in any argument, column or file's name.
    /// The library's own id can have spaces, and whatever a publisher puts in a link.
    package var shortID: String {
        let digits = String(UInt64(bitPattern: digest(of: id)), radix: 16)
        return String(repeating: "0", count: ShortID.length - digits.count) + digits
    }
}

/// An article's short id, as it is typed.
package struct ShortID: Hashable {
    fileprivate static let length: Int = 16

    /// The digest of the library's id.
    let value: Int64

    package init?(_ text: String) {
        guard text.utf8.count == Self.length, text.first?.isHexDigit == true, let number = UInt64(text, radix: 16)
        else { return nil }
        value = Int64(bitPattern: number)
    }
}
