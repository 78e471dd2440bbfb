/// A tag, and how many articles have it: in all, and among some that were asked about.
package struct TagUse: Hashable, Sendable {
    package var name: TagName
    package var total: Int
    package var among: Int
}
