import CSQLite
import Feeds
import FoundationEssentials

/// A compiled statement.
final class Statement {
    /// Reads the columns of the current row from left to right.
    struct Row {
        fileprivate let handle: OpaquePointer?
        fileprivate var column: Int32 = 0

        mutating func optionalInteger() -> Int64? {
            next().map { sqlite3_column_int64(handle, $0) }
        }

        mutating func optionalText() -> String? {
            guard let column = next(), let start = sqlite3_column_text(handle, column) else { return nil }
            let bytes = UnsafeBufferPointer(start: start, count: Int(sqlite3_column_bytes(handle, column)))
            return String(decoding: bytes, as: UTF8.self)
        }

        mutating func date() -> Date? {
            next().map { Date(timeIntervalSince1970: sqlite3_column_double(handle, $0)) }
        }

        mutating func data() -> Data {
            guard let column = next(), let start = sqlite3_column_blob(handle, column) else { return Data() }
            return Data(bytes: start, count: Int(sqlite3_column_bytes(handle, column)))
        }

        /// The column as it is stored, whatever its type.
        mutating func value() -> SQL.Value {
            switch sqlite3_column_type(handle, column) {
            case SQLITE_INTEGER: .integer(integer())
            case SQLITE_TEXT: .text(text())
            case SQLITE_BLOB: .blob(data())
            default: next().map { .real(sqlite3_column_double(handle, $0)) } ?? .null
            }
        }

        mutating func integer() -> Int64 { optionalInteger() ?? 0 }
        mutating func count() -> Int { Int(clamping: integer()) }
        mutating func flag() -> Bool { integer() != 0 }
        mutating func text() -> String { optionalText() ?? "" }
        mutating func address() -> WebAddress? { optionalText().flatMap { WebAddress($0) } }

        /// Moves on one column, and returns the one passed unless it is null.
        private mutating func next() -> Int32? {
            defer { column += 1 }
            return sqlite3_column_type(handle, column) == SQLITE_NULL ? nil : column
        }
    }

    /// `SQLITE_TRANSIENT`, which is a macro that Swift does not import.
    static let copyBytes: sqlite3_destructor_type = unsafeBitCast(-1, to: sqlite3_destructor_type.self)

    private var handle: OpaquePointer?

    private var failure: SQLiteError {
        SQLiteError(sqlite3_db_handle(handle))
    }

    init(_ text: String, database: OpaquePointer?) throws {
        guard sqlite3_prepare_v2(database, text, -1, &handle, nil) == SQLITE_OK else { throw SQLiteError(database) }
    }

    deinit {
        sqlite3_finalize(handle)
    }

    /// Visits rows for as long as `visit` returns true.
    func run(binding values: [SQL.Value], while visit: (inout Row) throws -> Bool) throws {
        defer {
            sqlite3_reset(handle)
            sqlite3_clear_bindings(handle)
        }
        for (index, value) in zip(Int32(1)..., values) {
            guard bind(value, at: index) == SQLITE_OK else { throw failure }
        }

        var status = sqlite3_step(handle)
        while status == SQLITE_ROW {
            var row = Row(handle: handle)
            guard try visit(&row) else { return }
            status = sqlite3_step(handle)
        }
        guard status == SQLITE_DONE else { throw failure }
    }

    /// Runs once with the columns of another statement's row as its parameters, which are not converted on the way.
    func run(bindingColumnsOf row: Row) throws {
        defer { sqlite3_reset(handle) }
        let count = sqlite3_column_count(row.handle)
        for column in 0..<count {
            let status = sqlite3_bind_value(handle, column + 1, sqlite3_column_value(row.handle, column))
            guard status == SQLITE_OK else { throw failure }
        }
        guard sqlite3_step(handle) == SQLITE_DONE else { throw failure }
    }

    private func bind(_ value: SQL.Value, at index: Int32) -> Int32 {
        switch value {
        case .null: sqlite3_bind_null(handle, index)
        case .integer(let number): sqlite3_bind_int64(handle, index, number)
        case .real(let number): sqlite3_bind_double(handle, index, number)
        case .text(let text): sqlite3_bind_text(handle, index, text, Int32(clamping: text.utf8.count), Self.copyBytes)
        case .blob(let data): sqlite3_bind_blob64(handle, index, [UInt8](data), UInt64(data.count), Self.copyBytes)
        }
    }
}
