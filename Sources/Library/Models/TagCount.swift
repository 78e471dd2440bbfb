/// A tag, and how many articles have it.
package struct TagCount: Hashable, Sendable {
    package var name: String
    package var count: Int
}
