extension HTMLInput {
    /// A browser makes a line break of `</br>`, and an empty paragraph of a `</p>` that closes nothing. libxml2 drops
    /// both, and so joins the words on either side.
    static func mendingStrayEndTags(in html: String) -> [UInt8] {
        var reader = ByteReader(html)
        var mended: [UInt8] = []
        var copied = 0
        var isInParagraph = false
        var endOfLastBreak: Int?
        while !reader.isAtEnd {
            reader.skip(to: "<")
            let start = reader.position
            var missingTag: String?
            if reader.isAtTag("<p") {
                isInParagraph = true
            } else if reader.isAtTag("</p") {
                if !isInParagraph { missingTag = "<p>" }
                isInParagraph = false
            } else if reader.isAt("<br>") {
                endOfLastBreak = start + "<br>".utf8.count
            } else if reader.isAtTag("</br"), start != endOfLastBreak {
                missingTag = "<br>"
            }
            if let missingTag {
                mended += reader.bytes[copied..<start]
                mended += missingTag.utf8
                copied = start
            }
            reader.advance()
        }
        return mended.isEmpty ? reader.bytes : mended + reader.bytes[copied...]
    }
}

extension ByteReader {
    fileprivate func isAtTag(_ opening: String) -> Bool {
        let following = peek(opening.utf8.count)
        return (following == ">" || following == "/" || following.isSpace) && isAt(opening)
    }
}
