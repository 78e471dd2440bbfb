/// A document that has been made well formed.
struct MendedDocument {
    var bytes: [UInt8]
    /// Whether its end was missing, and had to be supplied.
    var wasCutShort: Bool
}
