import Feeds

/// The header fields that the user gave a feed, such as a cookie. They are secrets, and name their server so that no
/// move, merge or undo can take them to another.
struct ExtraHeaders: Hashable, Sendable {
    /// The columns of `headers` that `init(from:)` reads.
    static let columns: SQL = "server, fields"

    /// The feed's address when the fields were given.
    let server: WebAddress
    private let fields: [String: String]

    init?(_ fields: [String: String], for address: WebAddress) {
        guard !fields.isEmpty else { return nil }
        server = address.withoutLogin
        self.fields = fields
    }

    init?(from row: inout Statement.Row) {
        let (server, json) = (row.address(), row.text())
        guard let server, let fields = try? StoredJSON.value([String: String].self, from: json) else { return nil }
        self.init(fields, for: server)
    }

    /// The fields that may be sent to an address.
    func fields(for address: WebAddress) -> [String: String] {
        address.origin == server.origin ? fields : [:]
    }
}
