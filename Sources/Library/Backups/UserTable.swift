/// A table of what the user made, which no fetch can bring back. These are salvaged, copied daily and backed up.
struct UserTable: Hashable, Sendable {
    /// A new table of the user's needs only a line here. A column called `feed` must hold a `feeds.id`.
    static let all: [UserTable] = [
        .feeds,
        .feedKeys,
        UserTable(name: "folders", noun: "folders"),
        UserTable(name: "logins", noun: "passwords"),
        UserTable(name: "headers", noun: "feeds' headers", jsonColumn: "fields"),
        UserTable(name: "aliases", noun: "articles' earlier ids"),
        UserTable(name: "read_marks", noun: "read marks"),
        UserTable(name: "saved", noun: "saved articles", jsonColumn: "article"),
        UserTable(name: "tags", noun: "tags"),
        UserTable(name: "notes", noun: "notes"),
        UserTable(name: "annotated", noun: "articles with tags or notes", jsonColumn: "article"),
        UserTable(name: "shelved", noun: "other kept items", jsonColumn: "item"),
        UserTable(name: "mutes", noun: "mutes"),
        UserTable(name: "ungrouped", noun: "articles taken out of groups"),
        UserTable(
            name: "account", noun: "account's details",
            omittedColumns: ["password_command", "last_sync", "failure", "is_behind"]),
        UserTable(name: "server_feeds", noun: "feeds' places on the server"),
        UserTable(name: "local_feeds", noun: "reasons why feeds are not synced"),
        UserTable(name: "outbox", noun: "marks that wait to be synced"),
    ]

    static let feeds: UserTable = UserTable(
        name: "feeds", noun: "subscriptions",
        omittedColumns: [
            "etag", "last_modified", "last_attempt", "last_success", "failure_kind", "failure_message", "retry_after",
            "time_to_live", "max_age", "server_date",
        ])
    static let feedKeys: UserTable = UserTable(name: "feed_keys", noun: "feeds' earlier addresses")

    let name: String
    /// What a message calls its rows.
    let noun: String
    /// The column that holds a whole copy of something.
    var jsonColumn: String?
    /// The record of past fetches, without which a library with no articles is sent them again, and any command to run.
    var omittedColumns: Set<String> = []

    /// The columns that the table has in this database. It has none if the format is older than the table.
    func columns(in database: Connection) throws -> [String] {
        try database.rows("SELECT name FROM pragma_table_info(\(name))") { $0.text() }
    }

    /// Reads every page of the table and of its indexes, and throws if it finds damage.
    func check(in database: Connection) throws {
        guard try !columns(in: database).isEmpty else { return }
        try database.checkIntegrity(of: name)
        // SQLite cannot tell when the last page of a long text has been zeroed, but JSON never holds a zero.
        guard let json = jsonColumn.map(SQL.init(name:)) else { return }
        if try database.hasRows("SELECT 1 FROM \(SQL(name: name)) WHERE instr(CAST(\(json) AS BLOB), x'00')") {
            throw SQLiteError(.damaged, message: "a row of \(name) has been zeroed")
        }
    }
}
