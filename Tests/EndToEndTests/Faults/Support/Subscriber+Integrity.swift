import Foundation
import Testing

@testable import Library

extension Subscriber {
    /// SQLite finds nothing wrong with the file or its search index, and nothing has been set aside.
    func expectSoundLibrary(at location: SourceLocation = #_sourceLocation) async throws {
        #expect(try await Self.verdict(on: library.path) == ["ok"], sourceLocation: location)
        #expect(!FileManager.default.fileExists(atPath: library.path + ".damaged-1"), sourceLocation: location)
    }

    @concurrent
    private nonisolated static func verdict(on path: String) async throws -> [String] {
        let database = try Connection(path: path)
        let indexes = try database.rows("SELECT name FROM sqlite_schema WHERE sql LIKE '%USING fts5%'") { $0.text() }
        for index in indexes {
            try database.run(script: "INSERT INTO \(index) (\(index), rank) VALUES ('integrity-check', 1)")
        }
        return try database.rows("PRAGMA integrity_check") { $0.text() }
    }
}
