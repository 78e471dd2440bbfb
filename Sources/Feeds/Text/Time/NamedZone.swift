import FoundationEssentials

/// A zone of the system's time zone database, such as `America/Los_Angeles`.
///
/// The C library can convert only by the one zone of the whole process, so the zone's file is read here. Its first
/// table, which is all that is used, runs from 1901 to 2037. RFC 8536 gives the layout.
struct NamedZone {
    private static let folder: String = "/usr/share/zoneinfo/"
    private static let headerLength: Int = 44
    private static let periodLength: Int = 6

    private let bytes: [UInt8]

    private var transitionCount: Int { integer(at: 32) }

    /// Fails if there is no such zone. A name has no dots, so it cannot lead out of the database.
    init?(_ name: ArraySlice<UInt8>) {
        guard name.contains(where: { $0 == "/" }), name.allSatisfy(Self.isInName),
            let data = Self.file(named: String(utf8: name)),
            data.starts(with: "TZif".utf8)
        else { return nil }
        bytes = Array(data)
    }

    /// A zone's name may be written in any case, but its file's name has only one.
    private static func file(named name: String) -> Data? {
        if let data = FileManager.default.contents(atPath: folder + name) { return data }
        var path = folder
        for piece in name.lowercased().pieces(between: "/") {
            let entries = try? FileManager.default.contentsOfDirectory(atPath: path)
            guard let entry = entries?.first(where: { $0.lowercased() == piece }) else { return nil }
            path += "/" + entry
        }
        return FileManager.default.contents(atPath: path)
    }

    static func isInName(_ byte: UInt8) -> Bool {
        byte.isAlphanumeric || "/_+-".utf8.contains(byte)
    }

    /// The moment at which the zone's clocks showed what those of UTC show at `wallTime`.
    func date(atWallTime wallTime: Date) -> Date {
        wallTime - offset(at: wallTime - offset(at: wallTime))
    }

    /// The table has the times of the transitions, then the period that each begins, then each period's offset.
    private func offset(at date: Date) -> TimeInterval {
        let count = max(0, transitionCount)
        let begun = (0..<count).prefix {
            TimeInterval(integer(at: Self.headerLength + 4 * $0)) <= date.timeIntervalSince1970
        }
        let period = begun.last.flatMap { bytes.dropFirst(Self.headerLength + 4 * count + $0).first } ?? 0
        return TimeInterval(integer(at: Self.headerLength + 5 * count + Self.periodLength * Int(period)))
    }

    private func integer(at position: Int) -> Int {
        Int(Int32(bitPattern: bytes.dropFirst(position).prefix(4).reduce(0) { $0 << 8 | UInt32($1) }))
    }
}
