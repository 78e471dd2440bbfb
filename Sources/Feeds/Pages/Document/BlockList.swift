/// Places each block in the quotes and lists that are open.
struct BlockList {
    private struct List {
        var next: Int?
        var step: Int = 1
        var last: Int = 0
        /// Whether an item has had several paragraphs, so that the items need blank lines between them.
        var isLoose: Bool = false
    }

    /// Deeper nesting is not shown, since it would leave no room for the text.
    private static let deepestShown: Int = 8

    private(set) var blocks: [Document.Block] = []
    private var containers: [Document.Container] = []
    private var lists: [List] = []
    /// Whether the last block was a paragraph in the outermost list that is still open.
    private var isAfterItem: Bool = false

    mutating func open(_ index: Int, of tree: HTMLTree) {
        switch tree[index].name {
        case "blockquote": containers.append(.quote)
        case "dd": containers.append(.item(.indent, isFirstBlock: true))
        case "li": containers.append(.item(nextMarker(stated: tree[index].number("value")), isFirstBlock: true))
        case "ul", "menu", "dl": lists.append(List())
        case "ol":
            let count = tree.children(of: index).count { tree[$0].name == "li" }
            let isReversed = tree[index]["reversed"] != nil
            let first = tree[index].number("start") ?? (isReversed ? count : 1)
            lists.append(List(next: first, step: isReversed ? -1 : 1, last: isReversed ? first : first + count - 1))
        default: break
        }
    }

    mutating func close(_ element: HTMLNode) {
        switch element.name {
        case "blockquote", "dd", "li":
            containers.removeLast()
        case "ul", "menu", "dl", "ol":
            lists.removeLast()
            if lists.isEmpty { isAfterItem = false }
        default: break
        }
    }

    mutating func add(_ content: Document.Content, isQuoted: Bool = false) {
        var block = Document.Block(content: content, containers: Array(containers.prefix(Self.deepestShown)))
        if isQuoted { block.containers.append(.quote) }

        var startsItem = false
        for index in containers.indices.reversed() {
            guard case .item(let marker, let isFirstBlock) = containers[index] else { continue }
            guard isFirstBlock else { break }
            containers[index] = .item(marker, isFirstBlock: false)
            startsItem = true
        }
        let isParagraph = if case .paragraph = content { true } else { false }
        if let list = lists.indices.last {
            if !startsItem, !containers.isEmpty { lists[list].isLoose = true }
            block.followsClosely = startsItem && isAfterItem && isParagraph && !lists[list].isLoose
        }
        isAfterItem = isParagraph && !lists.isEmpty
        blocks.append(block)
    }

    /// Gives a caption to the last block, if that is a picture at `start` or later. Returns whether it was.
    mutating func captionPicture(since start: Int, with caption: [Document.Run]) -> Bool {
        guard blocks.count > start, case .picture(var picture) = blocks[blocks.count - 1].content else { return false }
        guard picture.caption.isEmpty else { return false }
        picture.caption = caption
        blocks[blocks.count - 1].content = .picture(picture)
        return true
    }

    private mutating func nextMarker(stated: Int?) -> Document.Marker {
        guard let list = lists.last, let expected = list.next else { return .bullet }
        let number = stated ?? expected
        lists[lists.count - 1].next = number + list.step
        return .number(number, last: max(number, list.last))
    }
}
