/// A shelf's items as they were last read. Reading it again decodes only what has changed, because every change to
/// the library is a reason to look, and a shelf can hold thousands.
package struct ShelfContents<Item: Decodable & Sendable>: Sendable {
    /// The items, newest first.
    package private(set) var items: [Item] = []
    private var texts: [String] = []
    private var decoded: [Item?] = []

    package init() {}

    func updated(to new: [String]) -> ShelfContents {
        guard new != texts else { return self }
        let known = Dictionary(zip(texts, decoded)) { first, _ in first }
        var contents = ShelfContents()
        contents.texts = new
        contents.decoded = new.map { known[$0] ?? (try? StoredJSON.value(Item.self, from: $0)) }
        contents.items = contents.decoded.compactMap(\.self)
        return contents
    }
}
