import FoundationEssentials

/// A document's text as UTF-8, without the characters that XML forbids.
struct XMLInput {
    enum Root: Equatable {
        /// The wanted element, with the position where its start tag begins.
        case found(position: Int)
        case webPage
        case other(name: String)
        case missing
    }

    private static let pageNames: Set<String> = ["html", "head", "body"]

    let bytes: [UInt8]

    init(_ data: Data, contentType: String?) throws(ParsingLimit) {
        guard data.count <= ParsingLimit.mostBytes else { throw .size }
        let text = String(decoding: data, contentType: contentType, declaredCharset: Self.declaredCharset(in: data))
        var reader = ByteReader(text)
        var bytes: [UInt8] = []
        bytes.reserveCapacity(reader.bytes.count)
        while !reader.isAtEnd {
            bytes += reader.read { ($0 >= 0x20 && $0 != 0xEF) || $0 == "\n" || $0 == "\r" || $0 == "\t" }
            if reader.peek() == 0xEF, reader.peek(1) == 0xBF, reader.peek(2) >= 0xBE {
                // XML forbids U+FFFE and U+FFFF.
                reader.advance(by: 3)
            } else if let byte = reader.next(), byte == 0xEF || byte.isSpace {
                bytes.append(byte.isSpace ? UInt8(ascii: " ") : byte)
            }
        }
        self.bytes = bytes
    }

    /// Looks for an element with one of these names, past any warnings that the server printed first.
    func root(named names: Set<String>) -> Root {
        var scanner = XMLScanner(bytes)
        var firstName: String?
        var isInPage = false
        var position = 0
        while let token = scanner.next() {
            switch token {
            case .doctype(let text) where String(utf8: text.prefix(32)).lowercased().contains("doctype html"):
                firstName = firstName ?? "html"
            case .start(let tag):
                if !isInPage, names.contains(tag.localName) { return .found(position: position) }
                firstName = firstName ?? tag.key
                isInPage = isInPage || Self.pageNames.contains(tag.key)
            case .end("html"):
                isInPage = false
            default:
                break
            }
            position = scanner.position
        }
        guard let firstName else { return .missing }
        let isPage = HTMLNames.all.contains(firstName) || firstName == "title" || firstName == "link"
        return isPage ? .webPage : .other(name: firstName)
    }

    private static func declaredCharset(in data: Data) -> String? {
        var reader = ByteReader([UInt8](data.prefix(4096)))
        reader.skip(past: "<?xml")
        let declaration = String(utf8: reader.read { $0 != ">" }).lowercased()
        return declaration.components(separatedBy: "encoding").dropFirst().first
    }
}
