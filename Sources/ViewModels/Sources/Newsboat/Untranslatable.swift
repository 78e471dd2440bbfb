/// Something of newsboat's that newsreel has no way to say.
struct Untranslatable: Error, Equatable {
    /// A phrase in lower case that can follow "because".
    let reason: String

    init(_ reason: String) {
        self.reason = reason
    }
}
