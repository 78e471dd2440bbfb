extension SubscriptionList {
    /// Each line is an address and its tags. A tag that starts with "~" is a title, and one with "!" hides the feed.
    mutating func addLines(of text: String) {
        let lines = text.split(omittingEmptySubsequences: false) { $0 == "\n" || $0 == "\r\n" || $0 == "\r" }
        for (line, number) in zip(lines, 1...) {
            let line = String(line).trimmed.collapsingSpaces
            let words = Self.words(in: line)
            guard let stated = words.first else { continue }
            guard let address = WebAddress(subscription: stated) else {
                skipped.append(Skipped(line: number, text: line, reason: Self.reason(forSkipping: stated)))
                continue
            }
            let tags = words.dropFirst().compactMap(\.plainLine)
            let title = tags.last { $0.hasPrefix("~") }.flatMap { String($0.dropFirst()).plainLine }
            let folders = tags.filter { !$0.hasPrefix("~") && !$0.hasPrefix("!") }.map { [$0] }
            feeds.append(ListedFeed(address: address, title: title, folders: folders))
        }
    }

    /// The words before any comment. Quotes hold a word together, and inside them a backslash escapes.
    private static func words(in line: String) -> [String] {
        var reader = ByteReader(line)
        var words: [String] = []
        while !reader.isAtEnd, reader.peek() != "#" {
            var word = reader.isAt("~\"") && reader.skip("~") ? [UInt8(ascii: "~")] : []
            if reader.skip("\"") {
                while let byte = reader.next(), byte != "\"" {
                    word.append(byte == "\\" ? reader.next() ?? byte : byte)
                }
            } else {
                word += reader.read { !$0.isSpace }
            }
            words.append(String(utf8: word))
            reader.skip(while: \.isSpace)
        }
        return words
    }
}
