/// An http or https address with no control characters. It keeps the spelling that it was given.
public struct WebAddress: Hashable, Sendable {
    /// The longest address, in bytes.
    package static let lengthLimit: Int = 16_384
    /// No service has a path of more scalars, and one that was built round a huge id would not be read back.
    private static let longestBuiltPath: Int = 1_000
    private static let trackingPrefixes: [String] = ["utm_", "at_", "ns_", "mc_", "_hs", "pk_", "mtm_"]
    private static let trackingNames: Set<String> = [
        "cmpid", "dclid", "fbclid", "gbraid", "gclid", "guccounter", "igshid", "mkt_tok", "msclkid", "ncid", "ocid",
        "ref_src", "smid", "twclid", "wbraid", "wt_mc", "xtor", "yclid",
    ]

    /// The parts are seven strings, and rows hold several addresses each. In a box they are copied as one reference.
    private indirect enum Box: Hashable {
        case holding(URIReference, Origin)
    }

    private var box: Box

    var parts: URIReference {
        get {
            switch box {
            case .holding(let parts, _): parts
            }
        }
        set { box = .holding(newValue, origin) }
    }

    package var origin: Origin {
        switch box {
        case .holding(_, let origin): origin
        }
    }

    /// The whole address, as it is spelled.
    public var text: String { parts.text }
    /// The host, in lower case.
    public var host: String { origin.host }
    /// The path as it is spelled, or "/" if there is none.
    public var path: String { parts.path.isEmpty ? "/" : parts.path }
    package var isLoopback: Bool { origin.isLoopback }

    /// The address as it is sent: in ASCII, and without its login and fragment.
    var encoded: String {
        var server = origin
        server.host = origin.asciiHost
        return URIReference(scheme: parts.scheme, authority: server.hostAndPort).text + encodedPathAndQuery
    }

    private var encodedPathAndQuery: String {
        URIReference(path: path, query: parts.query).text
            .percentEncoded { $0 > 0x20 && $0 < 0x7F && !"\"<>".utf8.contains($0) }
    }

    /// Reads an absolute address, ignoring any white space around it.
    public init?(_ text: String) {
        let text = text.trimmed
        guard text.utf8.count <= Self.lengthLimit, !text.hasControlCharacters else { return nil }
        let parts = URIReference(text)
        guard let origin = Origin(parts) else { return nil }
        box = .holding(parts, origin)
    }

    /// Builds an https address. The path and the query are plain text, and are escaped here.
    package init(host: StaticString, path: String, query: KeyValuePairs<String, String?> = [:]) {
        let path = String(path.unicodeScalars.prefix(Self.longestBuiltPath))
        let escapedPath = path.percentEncoded { $0.isUnreserved || $0 == UInt8(ascii: "/") }
        let root = escapedPath.hasPrefix("/") ? "" : "/"
        let origin = Origin(isSecure: true, host: host.description, port: Origin.usualPort(isSecure: true))
        box = .holding(URIReference(scheme: "https", authority: origin.host, path: root + escapedPath), origin)
        self = adding(query: query)
    }

    /// Whether the host is this domain or one of its subdomains.
    package func isOn(_ domain: String) -> Bool {
        host == domain || host.hasSuffix("." + domain)
    }

    /// Where a link on the page at this address leads, or nil if that is not on the web.
    public func resolving(_ reference: String) -> WebAddress? {
        WebAddress(URIReference(reference.trimmed).resolved(against: parts).text)
    }

    /// The query's parameters, decoded. Of two with one name, the first counts.
    public var query: [String: String] {
        let pairs = queryItems.map { item in
            let (name, value) = item.pieces(between: "+").joined(separator: " ").cut(at: "=")
            return (name.percentDecoded, value?.percentDecoded ?? "")
        }
        return Dictionary(pairs) { first, _ in first }
    }

    /// Each `name=value` as it is spelled.
    var queryItems: [String] {
        get { parts.query?.pieces(between: "&").filter { !$0.isEmpty } ?? [] }
        set { parts.query = newValue.isEmpty ? nil : newValue.joined(separator: "&") }
    }

    /// Appends parameters, escaped, in the order given. One whose value is nil is left out.
    public func adding(query: KeyValuePairs<String, String?>) -> WebAddress {
        var address = self
        for case (let name, let value?) in query {
            address.queryItems.append(name.percentEncoded() + "=" + value.percentEncoded())
        }
        return address
    }

    /// The address with more path, which the caller has percent-encoded in a way of its own.
    package func appendingEncodedPath(_ ending: String) -> WebAddress {
        var address = self
        address.parts.path += ending
        return address
    }

    /// A name that is the same for every spelling of one page: it has no scheme, user, tracking parameters or fragment.
    package var identity: String {
        var page = self
        page.queryItems.removeAll(where: Self.isTracking)
        return origin.hostAndPort + page.encodedPathAndQuery.normalizingEscapes
    }

    /// The identity with its path as it was spelled, by which two addresses are one feed before either is fetched.
    package var feedIdentity: String {
        parts.path.isEmpty ? identity.replacing("/", with: "", maxReplacements: 1) : identity
    }

    /// The identity without what people leave out when they type an address: `www.` and a closing slash.
    package var place: String {
        let (page, query) = identity.droppingWWW.cut(at: "?")
        return (page.hasSuffix("/") ? String(page.dropLast()) : page) + (query.map { "?" + $0 } ?? "")
    }

    private static func isTracking(_ item: String) -> Bool {
        let name = item.cut(at: "=").before.lowercased()
        return trackingNames.contains(name) || trackingPrefixes.contains(where: name.hasPrefix)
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
