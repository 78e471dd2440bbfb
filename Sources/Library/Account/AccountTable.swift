import Feeds
import FoundationEssentials

/// The one account, and the record of its syncs.
struct AccountTable {
    private static let tables: [SQL] = [
        "account", "sync_notes", "server_feeds", "local_feeds", "server_items", "outbox",
    ]

    let database: Connection

    func account() throws -> Account? {
        try database.first("SELECT kind, address, user, password, password_command FROM account") { row in
            guard let kind = Account.Kind(rawValue: row.text()), let address = row.address() else { return nil }
            let (user, stored, command) = (row.text(), row.optionalText(), row.optionalText())
            return Account(
                kind: kind, address: address, user: user,
                password: stored.map(Account.Password.stored) ?? command.map(Account.Password.command))
        }
    }

    func state() throws -> AccountState? {
        guard let account = try account() else { return nil }
        let record = try database.first("SELECT last_sync, failure FROM account") { ($0.date(), $0.optionalText()) }
        let feeds = FeedOutbox(database: database)
        let held = try feeds.held()
        return AccountState(
            account: account, lastSync: record?.0, failure: record?.1, syncedFeedCount: try feeds.syncedCount(),
            localFeeds: try LocalFeeds(database: database).all(),
            waitingMarks: try MarkOutbox(database: database).count(),
            waitingFeeds: try feeds.waitingCount(), waitingRemovals: try feeds.removalCount() - held.unfollowed.count,
            held: held)
    }

    /// Stores an account, or a new password for it. If there is another account, this returns that and changes nothing.
    func set(_ new: Account) throws -> Account? {
        let present = try account()
        if let present, !present.isSame(as: new) { return present }
        let (stored, command): (String?, String?) =
            switch new.password {
            case .stored(let password): (password, nil)
            case .command(let command): (nil, command)
            case nil: (nil, nil)
            }
        try database.run(
            """
            INSERT INTO account (slot, kind, address, user, password, password_command)
            VALUES (1, \(new.kind.rawValue), \(new.address), \(new.user), \(stored), \(command))
            ON CONFLICT DO UPDATE SET kind = excluded.kind, address = excluded.address, password = excluded.password,
                password_command = excluded.password_command, failure = NULL
            """)
        return nil
    }

    /// Every feed, article and mark stays. The feeds are due to be fetched from here.
    func remove() throws {
        try database.run("UPDATE feeds SET last_attempt = NULL WHERE \(FeedTable.isSynced)")
        for table in Self.tables {
            try database.run("DELETE FROM \(table)")
        }
    }

    func recordPull(now: Date) throws {
        try database.run("UPDATE account SET last_sync = \(now), is_behind = FALSE")
        try database.run(
            """
            UPDATE feeds SET last_attempt = \(now), last_success = \(now)
            WHERE id IN (SELECT feed FROM server_feeds WHERE NOT is_missing)
            """)
    }

    // MARK: Notes

    /// The same note is never added twice.
    func add(note: String) throws {
        try database.run("INSERT OR IGNORE INTO sync_notes (note) VALUES (\(note))")
    }

    func takeUntoldNotes() throws -> [String] {
        let notes = try database.rows("SELECT note FROM sync_notes WHERE NOT is_told ORDER BY rowid") { $0.text() }
        try database.run("UPDATE sync_notes SET is_told = TRUE WHERE NOT is_told")
        return notes
    }
}

extension Library {
    /// Emits nil if there is no account.
    package func accountState() -> Call<AccountState?> {
        read(on: counter) { try AccountTable(database: $0).state() }
    }

    /// Stores an account, or a new password for it. If there is another account, this emits that and changes nothing.
    package func setAccount(_ account: Account) -> Call<Account?> {
        changeAccount { try $0.set(account) }
    }

    /// Emits the account as it last stood, or nil if there was none.
    package func removeAccount() -> Call<AccountState?> {
        changeAccount { table in
            let state = try table.state()
            try table.remove()
            return state
        }
    }

    /// Lets the held feeds go from both sides, or keeps them on both. This emits which they were.
    package func settleHeldRemovals(removing: Bool) -> Call<HeldRemovals> {
        change { database, _ in try FeedOutbox(database: database).settleHeld(removing: removing) }
    }

    /// The file keeps its old page, with the old password, until the log is written over it.
    private func changeAccount<Value: Sendable>(_ body: @escaping @Sendable (AccountTable) throws -> Value) -> Call<
        Value
    > {
        let changed = change { database, _ in
            try database.run(script: "PRAGMA secure_delete = ON")
            defer { try? database.run(script: "PRAGMA secure_delete = FAST") }
            return try body(AccountTable(database: database))
        }
        return changed.flatMap { [self] value in emptyLog().map { value } }
    }
}
