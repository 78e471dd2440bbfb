/// Makes a document well formed. libxml2's own recovery would not do: it drops text after the first fault.
struct XMLMender {
    private struct OpenElement {
        var name: String
        var key: String
        /// Whether it holds one value, such as an address, and never another element.
        var isLeaf: Bool
        var namespaceCount: Int
        var contentStart: Int
    }

    private static let leaves: Set<String> = HTMLNames.voidInFeeds.union([
        "date", "enclosure", "guid", "id", "link", "pubdate", "published", "thumbnail", "updated",
    ])
    /// The elements that end where the next of their kind begins.
    private static let siblings: Set<String> = ["dd", "dt", "entry", "item", "li", "p", "td", "tr"]
    /// The elements that follow a title and are never part of one.
    private static let afterTitle: Set<String> = ["description", "entry", "guid", "item", "link", "pubDate", "updated"]

    /// Whether to guess at missing end tags. A document that nests properly is never rearranged.
    private let isGuessing: Bool
    private var writer: XMLWriter = XMLWriter()
    private var open: [OpenElement] = []
    private var elementCount: Int = 0
    private var isCutShort: Bool = false

    private var result: MendedDocument { MendedDocument(bytes: writer.output, wasCutShort: isCutShort) }

    /// Returns the element that starts at `root`, with no document type, so that libxml2 has nothing to load or expand.
    static func mend(_ source: XMLInput, from root: Int) throws(ParsingLimit) -> MendedDocument {
        var exact = XMLMender(isGuessing: false)
        if try exact.copy(source, from: root) { return exact.result }
        var guessing = XMLMender(isGuessing: true)
        guard try guessing.copy(source, from: root) else { throw .depth }
        return guessing.result
    }

    private init(isGuessing: Bool) {
        self.isGuessing = isGuessing
    }

    /// Returns false if the elements cannot be nested.
    private mutating func copy(_ source: XMLInput, from root: Int) throws(ParsingLimit) -> Bool {
        writer.output.reserveCapacity(source.bytes.count)
        var scanner = XMLScanner(source.bytes)
        while scanner.position < root, let token = scanner.next() {
            if case .doctype(let text) = token { writer.declareEntities(in: text) }
        }
        repeat {
            let start = scanner.position
            guard let token = scanner.next(in: open.last?.key) else { break }
            switch token {
            case .text(let text): try writer.write(text: text)
            case .characterData(let text): writer.write(characterData: text)
            case .start(let tag) where isText(tag): try writer.write(text: source.bytes[start..<scanner.position])
            case .start(let tag): try begin(tag)
            case .end(let key):
                guard isGuessing || key == open.last?.key else { return false }
                close(from: open.lastIndex { $0.key == key } ?? open.count)
            case .doctype, .nothing: break
            }
            guard open.count <= ParsingLimit.mostLevels else { return false }
        } while !open.isEmpty

        isCutShort = !open.isEmpty
        // Half an address or a date is worse than none.
        if let last = open.last, last.isLeaf, !HTMLNames.voidInFeeds.contains(last.key) {
            writer.output.removeSubrange(last.contentStart...)
        }
        close(from: 0)
        return true
    }

    /// Whether this is part of a headline, as in `Vec<T>` or `a<b and c>d`.
    private func isText(_ tag: XMLTag) -> Bool {
        guard isGuessing, open.last?.key == "title", !Self.afterTitle.contains(tag.name) else { return false }
        return !HTMLNames.all.contains(tag.localName) || tag.attributes.contains(where: \.value.isEmpty)
    }

    /// Whether the tag shows that the innermost element should have ended.
    private func impliesEnd(_ tag: XMLTag) -> Bool {
        guard isGuessing, open.count > 1, let last = open.last else { return false }
        if last.key == "title" { return Self.afterTitle.contains(tag.name) }
        return last.isLeaf || (last.key == tag.key && Self.siblings.contains(tag.key))
    }

    private mutating func begin(_ tag: XMLTag) throws(ParsingLimit) {
        while impliesEnd(tag) {
            close(from: open.count - 1)
        }
        elementCount += 1
        guard elementCount <= ParsingLimit.mostElements else { throw .elements }
        let namespaceCount = (open.last?.namespaceCount ?? 0) + tag.attributes.count { $0.name.hasPrefix("xmlns") }
        guard namespaceCount <= ParsingLimit.mostAttributes else { throw .attributes }

        try writer.write(tag)
        let isLeaf = Self.leaves.contains(tag.localName) || (tag.key == "outline" && tag["xmlurl"]?.nonEmpty != nil)
        open.append(
            OpenElement(
                name: tag.name, key: tag.key, isLeaf: isLeaf, namespaceCount: namespaceCount,
                contentStart: writer.output.count))
        if tag.isEmpty { close(from: open.count - 1) }
    }

    private mutating func close(from level: Int) {
        while open.count > level, let element = open.popLast() {
            writer.write(endOf: element.name)
        }
    }
}
