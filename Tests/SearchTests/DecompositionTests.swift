import Foundation
import Search
import Testing

/// Format 1 was first written with Foundation's decompositions, and its index holds what they gave.
struct DecompositionTests {
    private let scalars: [Unicode.Scalar] = (UInt32(0)...0x10_FFFF).compactMap(Unicode.Scalar.init)

    @Test func compatibilityAgreesWithFoundationForEveryScalar() {
        #expect(disagreements(of: .compatibility, with: \.decomposedStringWithCompatibilityMapping) == [])
    }

    @Test func canonicalAgreesWithFoundationForEveryScalar() {
        #expect(disagreements(of: .canonical, with: \.decomposedStringWithCanonicalMapping) == [])
    }

    /// Compares bytes, because strings are equal however they are composed.
    private func disagreements(of decomposition: Decomposition, with reference: (String) -> String) -> [UInt32] {
        scalars.filter { !decomposition.apply(to: $0).utf8.elementsEqual(reference(String($0)).utf8) }.map(\.value)
    }
}
