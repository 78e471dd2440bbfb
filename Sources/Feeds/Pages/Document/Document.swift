/// HTML as something to read: a flat list of blocks, and the links that they mention.
///
/// Its text has no control characters but the line breaks inside a block.
package struct Document: Hashable, Sendable {
    package struct Link: Hashable, Sendable {
        /// The link's number. Links are counted from 1, in the order of first mention.
        package var number: Int
        /// The words of the first mention.
        package var text: String
        package var address: WebAddress
    }

    package let blocks: [Block]
    /// The links, one for each distinct address.
    package let links: [Link]
    /// The limit at which reading stopped, if it did. The blocks hold what came before.
    package let exceededLimit: HTMLLimit?

    /// Takes any text, whether it is whole HTML, a piece of it, or has no markup at all.
    package init(html: String, base: WebAddress?) {
        // The body tag keeps the parser from making up a paragraph for loose text.
        let tree = HTMLTree("<body>" + html)
        var builder = DocumentBuilder(tree, base: base)
        builder.read(HTMLTree.root)
        blocks = builder.blockList.blocks
        links = builder.inline.links
        exceededLimit = tree.exceededLimit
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
            if scalar.properties.isWhitespace {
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
