/// What two vectors have in common, as their shared terms are met.
struct Overlap {
    /// With one telling term, any two headlines about a famous person would be linked.
    private static let tellingTermsNeeded: Int32 = 2

    private var product: Float = 0
    private var tellingCount: Int32 = 0

    /// The cosine, or zero unless enough of the terms are telling.
    var similarity: Float {
        tellingCount >= Self.tellingTermsNeeded ? product / (TermVector.fullLevel * TermVector.fullLevel) : 0
    }

    mutating func add(_ level: UInt16, _ otherLevel: UInt16, isTelling: Bool) {
        product += Float(level) * Float(otherLevel)
        tellingCount += isTelling ? 1 : 0
    }
}
