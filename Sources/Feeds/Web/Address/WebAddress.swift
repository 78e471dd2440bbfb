/// An http or https address with no control characters. It keeps the spelling that it was given.
public struct WebAddress: Hashable, Sendable {
    /// The longest address, in bytes.
    package static let lengthLimit: Int = 16_384

    var parts: URIReference
    package let origin: Origin

    /// The whole address, as it is spelled.
    public var text: String { parts.text }
    /// The host, in lower case.
    public var host: String { origin.host }
    /// The path as it is spelled, or "/" if there is none.
    public var path: String { parts.path.isEmpty ? "/" : parts.path }
    package var isLoopback: Bool { origin.isLoopback }

    /// The address as it is sent: without its fragment, and with spaces and letters beyond ASCII escaped.
    var encoded: String {
        URIReference(scheme: parts.scheme, authority: parts.authority).text + encodedPathAndQuery
    }

    var encodedPathAndQuery: String {
        URIReference(path: path, query: parts.query).text
            .percentEncoded { $0 > 0x20 && $0 < 0x7F && !"\"<>".utf8.contains($0) }
    }

    /// Reads an absolute address, ignoring any white space around it.
    public init?(_ text: String) {
        let text = text.trimmed
        guard text.utf8.count <= Self.lengthLimit, !text.hasControlCharacters else { return nil }
        parts = URIReference(text)
        guard let origin = Origin(parts) else { return nil }
        self.origin = origin
    }

    /// Builds an https address. The path and the query are plain text, and are escaped here.
    package init(host: StaticString, path: String, query: KeyValuePairs<String, String?> = [:]) {
        let escapedPath = path.percentEncoded { $0.isUnreserved || $0 == UInt8(ascii: "/") }
        let root = escapedPath.hasPrefix("/") ? "" : "/"
        origin = Origin(isSecure: true, host: host.description, port: Origin.usualPort(isSecure: true))
        parts = URIReference(scheme: "https", authority: origin.host, path: root + escapedPath)
        parts = adding(query: query).parts
    }

    /// Where a link on the page at this address leads, or nil if that is not on the web.
    public func resolving(_ reference: String) -> WebAddress? {
        WebAddress(URIReference(reference.trimmed).resolved(against: parts).text)
    }
}

extension WebAddress: CustomStringConvertible {
    public var description: String { text }
}

extension WebAddress: Codable {
    public init(from decoder: any Decoder) throws {
        let container = try decoder.singleValueContainer()
        guard let address = WebAddress(try container.decode(String.self)) else {
            throw DecodingError.dataCorruptedError(in: container, debugDescription: "Not an http or https address.")
        }
        self = address
    }

    public func encode(to encoder: any Encoder) throws {
        var container = encoder.singleValueContainer()
        try container.encode(text)
    }
}
