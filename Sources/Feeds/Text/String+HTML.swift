extension String {
    /// HTML that reads as this text, in an element or in a quoted attribute.
    package var escapingHTML: String {
        var html: [UInt8] = []
        html.reserveCapacity(utf8.count)
        for byte in utf8 {
            html.append(escaping: byte)
        }
        return String(utf8: html)
    }

    /// The text of this HTML on one line: tags dropped, entities decoded once, spaces collapsed.
    package var strippingHTML: String {
        droppingTags.decodingEntities.collapsingSpaces
    }

    /// The text without its markup, with a new line wherever a block began or ended. Entities are left as they are.
    package var droppingTags: String {
        var text: [UInt8] = []
        var scanner = TagScanner(self)
        while let token = scanner.next() {
            switch token {
            case .text(let bytes): text += bytes
            case .tag(let name, _) where HTMLNames.breaking.contains(name): text.append(UInt8(ascii: "\n"))
            case .tag: break
            }
        }
        return String(utf8: text)
    }
}
