/// A terminal's answer to a query. It arrives among the keys.
enum TerminalReply: Hashable {
    /// The features in its primary device attributes, where 4 is sixel.
    case attributes([Int])
    case cellSize(width: Int, height: Int)
    case kittyGraphics
    /// The terminal's name, such as "WezTerm 20240203".
    case name(String)

    /// Reads the body of a DCS or APC string.
    init?(controlString bytes: [UInt8]) {
        if bytes.elementsEqual("Gi=\(Kitty.queryID);OK".utf8) {
            self = .kittyGraphics
        } else if bytes.starts(with: ">|".utf8) {
            self = .name(String(decoding: bytes.dropFirst(2), as: UTF8.self))
        } else {
            return nil
        }
    }
}
