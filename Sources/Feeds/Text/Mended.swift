/// A document that has been made well formed.
struct Mended {
    var bytes: [UInt8]
    /// Whether its end was missing, and had to be supplied.
    var wasCutShort: Bool
}
