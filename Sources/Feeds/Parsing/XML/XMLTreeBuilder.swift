import CLibXML

/// Builds elements from libxml2's SAX events.
final class XMLTreeBuilder {
    private typealias Text = UnsafePointer<xmlChar>

    /// libxml2 must be set up once before threads share it.
    private static let setUp: Void = xmlInitParser()

    private var open: [XMLElement] = []
    private var root: XMLElement?
    private var text: [UInt8] = []
    /// libxml2 keeps one copy of each namespace's address, so its pointer identifies it.
    private var usualPrefixes: [Text: String?] = [:]

    /// Parses a document and returns its root, or nil if libxml2 finds it ill formed.
    static func root(of document: [UInt8]) -> XMLElement? {
        setUp
        let builder = XMLTreeBuilder()
        return document.withUnsafeBytes { bytes in
            guard let size = Int32(exactly: bytes.count),
                let parser = xmlCreateMemoryParserCtxt(bytes.baseAddress?.assumingMemoryBound(to: CChar.self), size)
            else { return nil }
            defer { xmlFreeParserCtxt(parser) }
            // The handler can neither declare nor resolve an entity, so NOENT decodes only XML's own five.
            let options = XML_PARSE_NONET.rawValue | XML_PARSE_NOENT.rawValue | XML_PARSE_HUGE.rawValue
            xmlCtxtUseOptions(parser, Int32(options))
            parser.pointee.sax.pointee = handler
            parser.pointee.userData = Unmanaged.passUnretained(builder).toOpaque()
            xmlParseDocument(parser)
            return builder.root
        }
    }

    private static var handler: xmlSAXHandler {
        var handler = xmlSAXHandler()
        handler.initialized = XML_SAX2_MAGIC
        handler.serror = { _, _ in }
        handler.startElementNs = { context, name, prefix, namespace, _, _, count, _, attributes in
            let fields = UnsafeBufferPointer(start: attributes, count: Int(count) * 5)
            XMLTreeBuilder.builder(context)?.begin(name, prefix: prefix, namespace: namespace, attributeFields: fields)
        }
        handler.endElementNs = { context, _, _, _ in XMLTreeBuilder.builder(context)?.end() }
        handler.characters = { context, bytes, count in
            XMLTreeBuilder.builder(context)?.text += UnsafeBufferPointer(start: bytes, count: Int(count))
        }
        handler.cdataBlock = handler.characters
        handler.ignorableWhitespace = handler.characters
        return handler
    }

    private static func builder(_ context: UnsafeMutableRawPointer?) -> XMLTreeBuilder? {
        context.map { Unmanaged.fromOpaque($0).takeUnretainedValue() }
    }

    private static func name(_ local: Text?, prefix: String?) -> String {
        let local = local.map { String(cString: $0) } ?? ""
        return (prefix?.nonEmpty.map { $0 + ":" + local } ?? local).lowercased()
    }

    /// Each attribute has five fields: its name, prefix and namespace, and the start and end of its value.
    private func begin(_ name: Text?, prefix: Text?, namespace: Text?, attributeFields: UnsafeBufferPointer<Text?>) {
        flushText()
        var attributes: [String: String] = [:]
        for index in stride(from: 0, to: attributeFields.count, by: 5) {
            guard let start = attributeFields[index + 3], let end = attributeFields[index + 4] else { continue }
            let name = Self.name(attributeFields[index], prefix: attributeFields[index + 1].map { String(cString: $0) })
            attributes[name] = String(utf8: UnsafeBufferPointer(start: start, count: end - start))
        }
        let prefix = namespace.flatMap(usualPrefix) ?? prefix.map { String(cString: $0) }
        let isAtom = prefix == XMLNamespace.atom
        let name = Self.name(name, prefix: isAtom ? nil : prefix)
        // A feed that names no namespace is Atom all the same.
        let inheritsAtom = prefix == nil && (open.last?.isAtom ?? (name == "feed"))
        open.append(XMLElement(name: name, isAtom: isAtom || inheritsAtom, attributes: attributes))
    }

    private func end() {
        flushText()
        guard let element = open.popLast() else { return }
        if open.isEmpty {
            root = element
        } else {
            open[open.count - 1].nodes.append(.element(element))
        }
    }

    private func flushText() {
        guard !text.isEmpty, !open.isEmpty else { return }
        open[open.count - 1].nodes.append(.text(String(utf8: text)))
        text.removeAll(keepingCapacity: true)
    }

    private func usualPrefix(for namespace: Text) -> String? {
        if let known = usualPrefixes[namespace] { return known }
        let prefix = XMLNamespace.usualPrefix(for: String(cString: namespace))
        usualPrefixes[namespace] = .some(prefix)
        return prefix
    }
}
