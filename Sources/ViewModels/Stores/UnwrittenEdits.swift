/// Changes that the user made and the library does not hold.
package struct UnwrittenEdits: Equatable, Sendable {
    package var count: Int
    /// Why the last of them was not written.
    package var cause: String

    package var message: String { "\(count) \(count == 1 ? "change" : "changes") could not be written." }
}
