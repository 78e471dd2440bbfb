import Feeds

/// An API key, and the place in a request where its service expects it.
package struct Credential: Sendable {
    package enum Placement: Sendable {
        case header(String, prefix: String = "")
        case query(String)
    }

    private let key: String
    private let placement: Placement

    var secret: Secret { Secret(key) }

    /// A hash that tells one API key's answers and limits from another's. It is far too short to give the key away.
    var fingerprint: UInt32 {
        UInt32(truncatingIfNeeded: StableHash(key.utf8).value >> 32)
    }

    /// Whether this could be an API key at all: no service issues one with a space or a control character inside.
    var isWellFormed: Bool {
        key.utf8.allSatisfy { $0 > 0x20 && $0 < 0x7F }
    }

    /// Fails when the API key is absent or blank. White space around a pasted key is ignored.
    package init?(key: String?, in placement: Placement) {
        guard let key = key?.trimmed.nonEmpty else { return nil }
        self.key = key
        self.placement = placement
    }

    func signing(_ request: HTTPRequest) -> HTTPRequest {
        var request = request
        request.secret = secret
        switch placement {
        case .header(let name, let prefix): request.headers[name] = prefix + key
        case .query(let name): request.address = request.address.adding(query: [name: key])
        }
        return request
    }
}
