import Feeds
import Foundation
import Search
import TestSupport

/// A query and its meaning as a plain filter, which shares no code with the library's.
@MainActor
struct InventedQuery {
    typealias Record = InventedLibrary.Record

    let text: String
    let finds: (Record) -> Bool

    static func random(depth: Int, now: Date, using random: inout SeededGenerator) -> InventedQuery {
        guard depth > 0, random.number(in: 0...3) > 0 else { return term(now: now, using: &random) }
        let parts = (0...random.number(in: 1...2)).map { _ in Self.random(depth: depth - 1, now: now, using: &random) }
        let (isEither, isNegated) = (Bool.random(using: &random), random.number(in: 0...3) == 0)
        let inside = parts.map(\.text).joined(separator: isEither ? " OR " : " ")
        return InventedQuery(text: "\(isNegated ? "-" : "")(\(inside))") { record in
            (isEither ? parts.contains { $0.finds(record) } : parts.allSatisfy { $0.finds(record) }) != isNegated
        }
    }

    private static func term(now: Date, using random: inout SeededGenerator) -> InventedQuery {
        let isNegated = random.number(in: 0...3) == 0
        let term =
            switch random.number(in: 0...9) {
            case 0...2:
                words("", from: InventedLibrary.words + InventedLibrary.authors, isWhole: isNegated, using: &random)
            case 3: words("title:", from: InventedLibrary.words + ["night boat"], using: &random)
            case 4: words("author:", from: InventedLibrary.authors, using: &random)
            case 5: words("source:", from: InventedLibrary.feeds.map(\.name) + ["Wire", "Meridian"], using: &random)
            case 6:
                words(
                    random.pick(["folder:", "tag:", "note:"]), from: InventedLibrary.tags + ["Local Quay", "Daily"],
                    using: &random)
            case 7: date(now: now, using: &random)
            default: random.pick(states)
            }
        return isNegated ? InventedQuery(text: "-" + term.text) { !term.finds($0) } : term
    }

    private static let states: [InventedQuery] = [
        InventedQuery(text: "is:unread") { !$0.isRead }, InventedQuery(text: "is:read") { $0.isRead },
        InventedQuery(text: "is:saved") { $0.isSaved },
        InventedQuery(text: "has:note") { $0.note != nil },
        InventedQuery(text: "has:audio") { $0.fileType == "audio/mpeg" },
        InventedQuery(text: "has:video") { $0.fileType == "video/mp4" },
    ]

    private static func date(now: Date, using random: inout SeededGenerator) -> InventedQuery {
        let count = random.number(in: 0...12)
        let day = LocalTime(now - Double(count * 86_400))
        let spelled = String(format: "%04d-%02d-%02d", day.year, day.month, day.day)
        let (value, isSince): (String, (Date) -> Bool) = random.pick([
            ("\(count)h", { $0 >= now - Double(count * 3_600) }), ("\(count)d", { $0 >= now - Double(count * 86_400) }),
            ("\(count)w", { $0 >= now - Double(count * 604_800) }),
            (spelled, { LocalTime($0).dayNumber >= day.dayNumber }),
        ])
        let isBefore = Bool.random(using: &random)
        return InventedQuery(text: (isBefore ? "before:" : "since:") + value) { isSince($0.date) != isBefore }
    }

    private static func words(
        _ field: String, from names: [String], isWhole: Bool = false, using random: inout SeededGenerator
    )
        -> InventedQuery
    {
        let name = random.pick(names)
        if random.number(in: 0...3) == 0 {
            return InventedQuery(text: "\(field)\"\(name)\"", finds: finder(of: name, isPrefix: false, in: field))
        }
        let word = String(random.pick(name.split(separator: " ")).prefix(random.number(in: 1...8)))
        return InventedQuery(text: field + word, finds: finder(of: word, isPrefix: !isWhole, in: field))
    }

    private static func finder(of phrase: String, isPrefix: Bool, in field: String) -> (Record) -> Bool {
        let wanted = " " + plain(phrase) + (isPrefix ? "" : " ")
        return { record in texts(of: record, in: field).contains { " \(plain($0)) ".contains(wanted) } }
    }

    private static func texts(of record: Record, in field: String) -> [String] {
        switch field {
        case "title:": [record.title]
        case "author:": [record.author]
        case "source:": record.sources
        case "folder:": record.feeds.flatMap(\.folders).map { $0.joined(separator: " ") }
        case "tag:": record.tags
        case "note:": [record.note ?? ""]
        default: [record.title, record.body, record.author, record.note ?? ""]
        }
    }

    private static func plain(_ text: String) -> String {
        String(text.lowercased().map { $0 == "ü" ? "u" : $0 == "ë" ? "e" : $0 })
    }
}

extension InventedQuery {
    /// Text that follows no grammar is given its meaning by the parser, and only then by the plain filter.
    init(noise: String, now: Date) {
        self.init(text: noise, finds: Self.finder(of: Query(noise).condition, now: now))
    }

    private static func finder(of condition: Condition, now: Date) -> (Record) -> Bool {
        switch condition {
        case .term(let term, let isNegated):
            let finds = finder(of: term, now: now)
            return { finds($0) != isNegated }
        case .all(let parts):
            let finders = parts.map { finder(of: $0, now: now) }
            return { record in finders.allSatisfy { $0(record) } }
        case .any(let parts):
            let finders = parts.map { finder(of: $0, now: now) }
            return { record in finders.contains { $0(record) } }
        }
    }

    private static func finder(of term: QueryTerm, now: Date) -> (Record) -> Bool {
        let find = { (words: SearchTerm, field: String) in
            finder(of: words.words.joined(separator: " "), isPrefix: words.isPrefix, in: field)
        }
        switch term {
        case .words(let words): return find(words, "")
        case .title(let words): return find(words, "title:")
        case .author(let words): return find(words, "author:")
        case .source(let words): return find(words, "source:")
        case .folder(let words): return find(words, "folder:")
        case .tag(let words): return find(words, "tag:")
        case .note(let words): return find(words, "note:")
        case .hasNote: return { $0.note != nil }
        case .unread: return { !$0.isRead }
        case .saved: return { $0.isSaved }
        case .audio: return { $0.fileType == "audio/mpeg" }
        case .video: return { $0.fileType == "video/mp4" }
        case .since(.day(let start)): return { $0.date >= start }
        case .since(.ago(let seconds)): return { now.timeIntervalSince($0.date) <= seconds }
        }
    }
}
