import Feeds
import FoundationEssentials
import Glibc

/// A backup for each of the last seven days on which the library was used.
struct DailyCopies: Sendable {
    /// One copy, in a file such as `12-2026-03-01.sqlite`. Its number orders it, so a wrong clock cannot.
    struct Copy {
        private static let ending: String = ".sqlite"

        let number: UInt32
        let day: String

        var name: String { "\(number)-\(day)\(Self.ending)" }
    }

    private static let limit: Int = 7

    let folder: Folder

    /// Lists the copies, newest first.
    func all() -> [Copy] {
        folder.names.compactMap(Copy.init(name:)).sorted { $0.number > $1.number }
    }

    func hasCopy(of date: Date) -> Bool {
        all().first?.day == Self.day(of: date)
    }

    /// Makes or renews the day's copy from the draft that `write` fills.
    func save(on date: Date, _ write: (Draft) throws -> Void) throws {
        try folder.make()
        try folder.withLock {
            let newest = all().first?.number ?? 0
            let copy = Copy(number: hasCopy(of: date) ? newest : newest &+ 1, day: Self.day(of: date))
            let draft = Draft(path: folder.path(of: "draft"))
            try write(draft)
            try draft.move(to: folder.path(of: copy.name))
            for old in all().dropFirst(Self.limit) { unlink(folder.path(of: old.name)) }
        }
    }

    /// Reads the newest copy that has no damage of its own into memory, in the present format.
    func newestGood(schema: Schema) -> (data: UserData, day: String)? {
        for copy in all() {
            guard let database = try? Connection(path: ":memory:"),
                (try? BackupFile(folder.path(of: copy.name), schema: schema).load(into: database)) != nil
            else { continue }
            return (UserData(database: database), copy.day)
        }
        return nil
    }

    private static func day(of date: Date) -> String {
        String(date.iso8601.prefix { $0 != "T" })
    }
}

extension DailyCopies.Copy {
    fileprivate init?(name: String) {
        let digits = name.prefix { $0 != "-" }
        guard let number = UInt32(digits) else { return nil }
        self.init(number: number, day: String(name.dropFirst(digits.count + 1).dropLast(Self.ending.count)))
        guard self.name == name else { return nil }
    }
}
