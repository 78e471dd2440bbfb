/// A place for whole copies of things that the user keeps. Its name and its items' JSON are part of the stored format.
package struct Shelf<Item: Codable & Sendable & Identifiable>: Sendable where Item.ID == String {
    let name: String

    package init(_ name: String) {
        self.name = name
    }
}
