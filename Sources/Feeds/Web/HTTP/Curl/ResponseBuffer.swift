import FoundationEssentials

/// A response as it arrives. Each `add` returns whether it is still within its limits.
struct ResponseBuffer {
    static let headerLimit: Int = 256 << 10

    private let bodyLimit: Int
    private var headerSize: Int = 0
    /// The header fields, keyed by name in lower case. Of two fields with one name, the last counts.
    private(set) var headers: [String: String] = [:]
    private(set) var body: Data = Data()

    var hasBegun: Bool { headerSize > 0 }
    var hasTooManyHeaders: Bool { headerSize > Self.headerLimit }

    init(bodyLimit: Int) {
        self.bodyLimit = bodyLimit
    }

    mutating func add(headerLine bytes: Data) -> Bool {
        headerSize += bytes.count
        let line = String(decoding: bytes, as: UTF8.self)
        if line.hasPrefix("HTTP/") {
            // Any fields so far belonged to an interim response.
            headers = [:]
        } else if case (let name, let value?) = line.cut(at: ":") {
            headers[name.lowercased()] = value.trimmed
        }
        return !hasTooManyHeaders
    }

    mutating func add(body bytes: Data) -> Bool {
        guard body.count + bytes.count <= bodyLimit else { return false }
        body.append(bytes)
        return true
    }
}
