/// HTML as something to read: a flat list of blocks, and the links that they mention.
///
/// Its text has no control characters but the line breaks inside a block.
package struct Document: Hashable, Sendable {
    package struct Link: Hashable, Sendable {
        /// The link's number. Links are counted from 1, in the order of first mention.
        package var number: Int
        /// The words of the first mention.
        package var text: String
        package var address: LinkTarget
    }

    package private(set) var blocks: [Block]
    /// The links, one for each distinct address.
    package private(set) var links: [Link]
    /// The videos, recordings and pages that are set into the text. Each is also a link.
    package let embeds: [WebAddress]
    /// The limit at which reading stopped, if it did. The blocks hold what came before.
    package let exceededLimit: HTMLLimit?

    /// Takes any text, whether it is whole HTML, a piece of it, or has no markup at all.
    ///
    /// In a text that marks no paragraphs, `keepsLines` keeps even the line breaks that seem only to wrap a sentence.
    package init(html: String, base: WebAddress?, keepsLines: Bool = false) {
        // The body tag keeps the parser from making up a paragraph for loose text.
        let tree = HTMLTree("<body>" + html)
        var builder = DocumentBuilder(tree, base: base?.asBase, keepsLines: keepsLines)
        builder.read(HTMLTree.root)
        blocks = builder.blockList.blocks
        links = builder.inline.links
        embeds = builder.embeds
        exceededLimit = tree.exceededLimit
    }

    package var pictures: [Picture] {
        blocks.compactMap(\.picture)
    }

    /// Inserts a picture that the HTML does not have, before the block at `index`.
    package mutating func insert(_ picture: Picture, at index: Int) {
        blocks.insert(Block(content: .picture(picture)), at: index)
    }

    /// Removes the paragraphs that have just this text and no link.
    package mutating func removeParagraphs(reading text: String) {
        blocks.removeAll { block in
            guard case .paragraph(let runs) = block.content else { return false }
            return runs.text == text && runs.allSatisfy { $0.link == nil }
        }
    }

    /// Adds a link that the HTML does not mention under the next number, unless its address has one already.
    package mutating func addLink(_ text: String, to address: LinkTarget) {
        guard !links.contains(where: { $0.address == address }) else { return }
        links.append(Link(number: links.count + 1, text: text, address: address))
    }

    /// The words alone, unwrapped, with a blank line between paragraphs and no bullets or link numbers.
    package var plainText: String {
        var result = ""
        for block in blocks {
            guard let text = block.plainText.nonEmpty else { continue }
            if !result.isEmpty { result += block.followsClosely ? "\n" : "\n\n" }
            result += text
        }
        return result
    }

    /// Two characters of a script that has no spaces count as a word, which takes about as long to read.
    package var wordCount: Int {
        var (words, unspaced) = (0, 0)
        var isInWord = false
        for scalar in plainText.unicodeScalars {
            if scalar.isSpace {
                isInWord = false
            } else if scalar.isUnspacedScript {
                unspaced += 1
                isInWord = false
            } else if !isInWord, scalar.properties.isAlphabetic || scalar.properties.numericType != nil {
                words += 1
                isInWord = true
            }
        }
        return words + (unspaced + 1) / 2
    }
}

extension Unicode.Scalar {
    /// Whether this is kana or a Han character.
    fileprivate var isUnspacedScript: Bool {
        (0x3040...0x9FFF).contains(value) || (0x20000...0x3FFFF).contains(value)
    }
}

extension Document {
    /// Something that starts on a line of its own.
    package struct Block: Hashable, Sendable {
        package var content: Content
        /// The quotes and list items that hold the block, outermost first.
        package var containers: [Container] = []
        /// Whether no blank line comes before it, as between the items of a list.
        package var followsClosely: Bool = false

        package var plainText: String {
            switch content {
            case .heading(_, let runs), .paragraph(let runs): runs.text
            case .code(let text): text
            case .table(let table): table.rows.map { $0.map(\.text).joined(separator: "\t") }.joined(separator: "\n")
            case .picture(let picture): picture.caption.text
            case .rule: ""
            }
        }
    }

    package enum Content: Hashable, Sendable {
        case heading(level: Int, [Run])
        case paragraph([Run])
        /// Lines to show as they are, with tabs turned into spaces.
        case code(String)
        case table(Table)
        case picture(Picture)
        case rule
    }

    package enum Container: Hashable, Sendable {
        case quote
        /// The marker is shown beside an item's first block alone.
        case item(Marker, isFirstBlock: Bool)
    }

    package enum Marker: Hashable, Sendable {
        case bullet
        /// `last` is the list's highest number, so that all of them can be aligned.
        case number(Int, last: Int)
        /// Indented and unmarked, as a definition is.
        case indent
    }

    /// A stretch of text with one emphasis and at most one link.
    package struct Run: Hashable, Sendable {
        package var text: String
        package var emphasis: Emphasis = []
        /// The number of the link that this is part of.
        package var link: Int?
    }

    package struct Emphasis: OptionSet, Hashable, Sendable {
        package static let bold: Emphasis = Emphasis(rawValue: 1 << 0)
        package static let italic: Emphasis = Emphasis(rawValue: 1 << 1)
        package static let code: Emphasis = Emphasis(rawValue: 1 << 2)
        package static let underlined: Emphasis = Emphasis(rawValue: 1 << 3)
        package static let struck: Emphasis = Emphasis(rawValue: 1 << 4)

        package let rawValue: UInt8

        package init(rawValue: UInt8) {
            self.rawValue = rawValue
        }
    }

    package struct Table: Hashable, Sendable {
        package typealias Cell = [Run]

        /// The rows, which all have the same number of cells.
        package var rows: [[Cell]]
        /// Whether the first row names the columns.
        package var hasHeader: Bool
    }

    package struct Picture: Hashable, Sendable {
        package var address: WebAddress
        /// The caption, which is empty if the picture has none.
        package var caption: [Run] = []
        package var alternativeText: String?
        /// What a browser shows when the pointer rests on the picture.
        package var hoverText: String?
        /// The width in pixels, as the page states it. The same goes for `height`.
        package var width: Int?
        package var height: Int?

        package init(address: WebAddress, alternativeText: String?) {
            self.address = address
            self.alternativeText = alternativeText
        }
    }
}

extension [Document.Run] {
    package var text: String { map(\.text).joined() }
}

extension Document.Block {
    package var picture: Document.Picture? {
        if case .picture(let picture) = content { picture } else { nil }
    }
}
