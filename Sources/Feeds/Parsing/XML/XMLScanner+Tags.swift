extension XMLScanner {
    /// Reads on from just after a "<". Returns nil if that was text, as in `Map<K, V>`.
    mutating func readStartTag() -> Token? {
        guard let name = reader.readXMLName() else { return nil }
        var tag = XMLTag(name: name)
        // Once a value has been seen this is surely a tag, and stray bytes in it are passed over.
        var hasValue = false
        while !reader.isAtEnd {
            if reader.skip(">") { return .start(tag) }
            if reader.peek() == "/", reader.peek(1) == ">" {
                tag.isEmpty = true
                reader.advance()
            } else if reader.peek() == "<" {
                return hasValue ? .start(tag) : nil
            } else if let name = reader.readXMLName() {
                let value = readValue()
                hasValue = hasValue || value != nil
                if tag.attributes.count <= ParsingLimit.mostAttributes {
                    tag.attributes.append(XMLTag.Attribute(name: name, value: value ?? []))
                }
            } else if hasValue || reader.peek().isSpace {
                reader.advance()
            } else {
                return nil
            }
        }
        return .nothing
    }

    private mutating func readValue() -> ArraySlice<UInt8>? {
        reader.skip(while: \.isSpace)
        guard reader.skip("=") else { return nil }
        reader.skip(while: \.isSpace)
        let quote = reader.peek()
        guard quote.isQuote else {
            let value = reader.read { !$0.isSpace && $0 != ">" && $0 != "<" }
            guard value.last == UInt8(ascii: "/"), reader.peek() == ">" else { return value }
            reader.position -= 1
            return value.dropLast()
        }

        reader.advance()
        let start = position
        let plain = reader.read { $0 != quote && $0 != "<" }
        if reader.peek() != quote || !reader.isAtClosingQuote {
            if let end = guessClosingQuote(quote) {
                reader.position = end
            } else if let tagEnd = plain.firstIndex(of: UInt8(ascii: ">")), reader.peek() != quote {
                // The quote was never closed.
                reader.position = tagEnd
                return plain[..<tagEnd]
            } else {
                reader.skip { $0 != quote }
            }
        }
        defer { reader.advance() }
        return reader.bytes[start..<position]
    }

    /// Finds the end of a value that was pasted in unescaped, with quotes and HTML of its own.
    private mutating func guessClosingQuote(_ quote: UInt8) -> Int? {
        var probe = reader
        defer { guessingBudget -= probe.position - position }
        while !probe.isAtEnd, probe.position - position < guessingBudget {
            if probe.peek() == quote, probe.isAtClosingQuote { return probe.position }
            let byte = probe.next()
            if byte == UInt8(ascii: ">") { return nil }
            guard byte == UInt8(ascii: "<") else { continue }
            _ = probe.skip("/")
            guard let name = probe.readXMLName(), probe.peek() != quote else { continue }
            guard HTMLNames.all.contains(name.lowercased()) else { return nil }
            probe.skip(past: ">")
        }
        return nil
    }
}

extension ByteReader {
    /// Whether the tag ends after this quote, or another attribute begins.
    fileprivate var isAtClosingQuote: Bool {
        var probe = self
        probe.advance()
        probe.skip(while: \.isSpace)
        if probe.isAtEnd || probe.peek() == ">" || probe.isAt("/>") { return true }
        let name = probe.read(while: \.isInXMLName)
        probe.skip(while: \.isSpace)
        return !name.isEmpty && probe.peek() == "="
    }
}
