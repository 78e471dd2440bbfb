import FoundationEssentials

/// A response as it arrives. Each `add` returns whether it is still within its limits.
struct ResponseBuffer {
    enum Limit {
        case headers, body, budget
    }

    static let headerLimit: Int = 256 << 10

    let share: ByteBudget.Share
    private let bodyLimit: Int
    private var headerSize: Int = 0
    private var isHTTP1: Bool = false
    /// The header fields, keyed by name in lower case. Of two fields with one name, the last counts.
    private(set) var headers: [String: String] = [:]
    private(set) var body: Data = Data()
    /// The limit that was passed, if one was.
    private(set) var excess: Limit?

    var hasBegun: Bool { headerSize > 0 }
    var endsByClosing: Bool { isHTTP1 && headers["content-length"] == nil && headers["transfer-encoding"] == nil }

    init(bodyLimit: Int, share: ByteBudget.Share) {
        self.bodyLimit = bodyLimit
        self.share = share
    }

    mutating func add(headerLine bytes: Data) -> Bool {
        headerSize += bytes.count
        let line = String(decoding: bytes, as: UTF8.self)
        if line.hasPrefix("HTTP/") {
            // Any fields so far belonged to an interim response.
            headers = [:]
            isHTTP1 = line.hasPrefix("HTTP/1")
        } else if case (let name, let value?) = line.cut(at: ":") {
            headers[name.lowercased()] = value.trimmed
        }
        if headerSize > Self.headerLimit { excess = .headers }
        return excess == nil
    }

    mutating func add(body bytes: Data) -> Bool {
        let size = body.count + bytes.count
        if size > bodyLimit {
            excess = .body
        } else if share.grow(to: size) {
            body.append(bytes)
        } else {
            excess = .budget
        }
        return excess == nil
    }

    /// Undoes compression that the headers did not declare, within the same limits. Returns whether the body is whole.
    mutating func decompress() -> Bool {
        guard let inflater = Inflater(body) else { return true }
        body = Data()
        return inflater.inflate { add(body: $0) }
    }
}
