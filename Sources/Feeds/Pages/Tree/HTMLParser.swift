import CLibXML

/// Runs libxml2's HTML parser over text in memory. It opens no file and no connection, and any thread may use it.
///
/// The parser only reports what it meets. Its own tree would stop at a depth that sloppy pages really reach.
final class HTMLParser {
    private static let initialization: Void = xmlInitParser()
    private static let options: [htmlParserOption] = [
        HTML_PARSE_RECOVER, HTML_PARSE_NONET, HTML_PARSE_NOERROR, HTML_PARSE_NOWARNING, HTML_PARSE_IGNORE_ENC,
    ]

    private var unread: ArraySlice<UInt8>
    private var builder: HTMLTreeBuilder = HTMLTreeBuilder()

    private init(utf8: [UInt8]) {
        unread = utf8[...]
    }

    static func tree(fromUTF8 bytes: [UInt8]) -> HTMLTree {
        let parser = HTMLParser(utf8: bytes)
        withExtendedLifetime(parser) { parser.run() }
        return parser.builder.finish()
    }

    private func run() {
        Self.initialization
        guard let context = htmlNewParserCtxt() else { return }
        defer { htmlFreeParserCtxt(context) }
        context.pointee._private = Unmanaged.passUnretained(self).toOpaque()
        context.pointee.sax.pointee = Self.callbacks
        let read: xmlInputReadCallback = { context, buffer, size in
            HTMLParser.owner(of: context)?.read(into: buffer, size: size, for: context) ?? 0
        }
        let options = Self.options.reduce(0) { $0 | Int32($1.rawValue) }
        htmlCtxtReadIO(context, read, nil, context, nil, "UTF-8", options)
    }

    private static var callbacks: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.startElement = { context, name, attributes in
            guard let name else { return }
            HTMLParser.owner(of: context)?.builder
                .open(String(cString: name), attributes: HTMLParser.dictionary(of: attributes))
        }
        handler.endElement = { context, name in
            guard let name else { return }
            HTMLParser.owner(of: context)?.builder.close(String(cString: name))
        }
        handler.characters = { context, bytes, count in
            let text = String(decoding: UnsafeBufferPointer(start: bytes, count: Int(count)), as: UTF8.self)
            HTMLParser.owner(of: context)?.builder.add(text)
        }
        handler.ignorableWhitespace = handler.characters
        handler.cdataBlock = handler.characters
        return handler
    }

    private static func owner(of context: UnsafeMutableRawPointer?) -> HTMLParser? {
        let owner = context?.assumingMemoryBound(to: htmlParserCtxt.self).pointee._private
        return owner.map { Unmanaged<HTMLParser>.fromOpaque($0).takeUnretainedValue() }
    }

    /// The list alternates names and values, and ends with a null name.
    private static func dictionary(of list: UnsafeMutablePointer<UnsafePointer<xmlChar>?>?) -> [String: String] {
        guard var pair = list else { return [:] }
        var attributes: [String: String] = [:]
        while let name = pair[0] {
            attributes[String(cString: name)] = pair[1].map { String(cString: $0) } ?? ""
            pair += 2
        }
        return attributes
    }

    /// Ends the input early at a limit, past which libxml2's time would grow with the square of the size.
    private func read(into buffer: UnsafeMutablePointer<CChar>?, size: Int32, for context: UnsafeMutableRawPointer?)
        -> Int32
    {
        // The parser's list has two slots for each attribute, and doubles as it grows.
        let slots = context?.assumingMemoryBound(to: htmlParserCtxt.self).pointee.maxatts ?? 0
        if slots > 4 * HTMLLimit.mostAttributes { builder.stop(at: .attributes) }
        guard builder.exceededLimit == nil else { return 0 }

        let piece = unread.prefix(Int(size))
        unread = unread.dropFirst(piece.count)
        piece.withUnsafeBytes { UnsafeMutableRawBufferPointer(start: buffer, count: Int(size)).copyMemory(from: $0) }
        return Int32(piece.count)
    }
}
