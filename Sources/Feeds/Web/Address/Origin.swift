/// The server that an address names. A credential is good for one origin alone.
package struct Origin: Hashable, Sendable {
    package var isSecure: Bool
    /// The host, in lower case. An IPv6 address keeps its brackets.
    var host: String
    var port: UInt16

    package var hasUsualPort: Bool { port == Self.usualPort(isSecure: isSecure) }

    /// The host, and the port unless it is the scheme's own.
    package var hostAndPort: String {
        hasUsualPort ? host : "\(host):\(port)"
    }

    package var isLoopback: Bool {
        let numbers = host.pieces(between: ".").map { UInt8($0) }
        let isLoopbackNumber = numbers.count == 4 && numbers.first == 127 && !numbers.contains(nil)
        return isLoopbackNumber || host == "localhost" || host == "[::1]"
    }

    /// Whether a login for this origin may go to the other, which is the same or its host's secure side.
    package func sharesLogin(with other: Origin) -> Bool {
        other == self || (other.host == host && other.isSecure && !isSecure)
    }

    static func usualPort(isSecure: Bool) -> UInt16 {
        isSecure ? 443 : 80
    }
}

extension Origin {
    init?(_ reference: URIReference) {
        guard let scheme = reference.scheme?.lowercased(), scheme == "http" || scheme == "https",
            let authority = reference.authority
        else { return nil }

        // Parsers disagree about which host a backslash or a second "@" leaves, so neither is let in.
        let (first, afterUser) = authority.cut(at: "@")
        guard !authority.utf8.contains(UInt8(ascii: "\\")),
            let (host, portText) = Self.split(server: (afterUser ?? first).lowercased())
        else { return nil }

        let isSecure = scheme == "https"
        let port = portText.isEmpty ? Self.usualPort(isSecure: isSecure) : UInt16(portText)
        guard let port, portText.utf8.allSatisfy(\.isDigit) else { return nil }
        self.init(isSecure: isSecure, host: host, port: port)
    }

    private static func split(server: String) -> (host: String, port: String)? {
        guard server.hasPrefix("[") else {
            let (name, port) = server.cut(at: ":")
            let isName = name.utf8.allSatisfy { $0.isUnreserved || $0 >= 0x80 }
            return isName && !name.isEmpty ? (name, port ?? "") : nil
        }
        let (number, rest) = String(server.dropFirst()).cut(at: "]")
        guard let rest, rest.isEmpty || rest.hasPrefix(":"), number.contains(":"),
            number.allSatisfy({ $0.isHexDigit || $0 == ":" || $0 == "." })
        else { return nil }
        return ("[\(number)]", String(rest.dropFirst()))
    }
}

extension String {
    package var droppingWWW: String { hasPrefix("www.") ? String(dropFirst("www.".count)) : self }
}
