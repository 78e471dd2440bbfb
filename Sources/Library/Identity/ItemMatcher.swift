import Feeds
import FoundationEssentials

/// Decides which of a feed's stored items each fetched item is, by the rules in docs/library.md.
///
/// The surest evidence is weighed first, and each stored item is claimed once.
struct ItemMatcher {
    /// A story may be rewritten and dated anew while it develops. After this long, it is the next day's edition.
    private static let developingInterval: TimeInterval = 20 * 3_600

    private let items: [FetchedItem]
    private let known: [StoredItem]
    private let readArticle: (_ id: String) throws -> Article?
    /// For each fetched item, the stored item that it matches.
    private(set) var matches: [StoredItem?]
    /// The positions of the stored items that have been matched.
    private(set) var claimed: Set<Int64> = []

    private var isFinished: Bool {
        claimed.count == min(items.count, known.count)
    }

    init(items: [FetchedItem], known: [StoredItem], readArticle: @escaping (_ id: String) throws -> Article?) throws {
        self.items = items
        self.known = known
        self.readArticle = readArticle
        matches = Array(repeating: nil, count: items.count)

        try matchUnedited()
        try matchEditedInPlace()
        try matchEditedAndMoved()
        try matchEditedAndRedated()
        try matchRespelled()
    }

    // MARK: Rules

    private mutating func matchUnedited() throws {
        try match(by: { $0 })
        try match(by: { $0.keeping([.guid, .link, .text, .date]) })
        try match(byUnique: { $0.keeping([.guid, .link, .text]) })
        try match(by: { $0.keeping([.text, .date]) }, where: { item, _ in item.isDated || item.hasText })
        try match(byUnique: { $0.guid == nil ? nil : $0.keeping([.guid, .text]) })
        try match(
            byUnique: { $0.keeping([.link, .text]) }, where: { item, stored in item.page != nil && !stored.isDropped })
    }

    private mutating func matchEditedInPlace() throws {
        try match(by: { $0.keeping([.guid, .link, .title, .date]) }, where: { item, _ in item.isDated })
        try match(
            byUnique: { $0.keeping([.guid, .link, .date]) },
            where: { item, _ in item.fingerprint.guid != nil || (item.page != nil && item.isDated) })
    }

    private mutating func matchEditedAndMoved() throws {
        let resembles = resemblance
        try match(byUnique: { $0.guid == nil ? nil : $0.keeping([.guid, .date]) }, where: resembles)
        try match(byUnique: { $0.keeping([.link, .date]) }, where: { try $0.page != nil && resembles($0, $1) })
        try match(byUnique: { $0.keeping([.title, .date]) }, where: { try $0.isDated && resembles($0, $1) })
    }

    private mutating func matchEditedAndRedated() throws {
        let resembles = resemblance
        try match(
            byUnique: { $0.keeping([.guid, .link]) },
            where: { item, stored in
                guard item.fingerprint.guid != nil || item.page != nil else { return false }
                return try Self.isDeveloping(item.fingerprint, stored.fingerprint) || resembles(item, stored)
            })
    }

    /// An item that has nothing but its words would come back as a new one whenever their markup changed.
    private mutating func matchRespelled() throws {
        guard !isFinished else { return }
        let unmatched = items.indices.filter { matches[$0] == nil }
        let wanted = Set(unmatched.map { items[$0].fingerprint.keeping([.guid, .link, .date]) })
        var candidates: [Fingerprint: [ArticleWords: StoredItem]] = [:]
        for stored in known where !stored.isDropped && !claimed.contains(stored.position) {
            let key = stored.fingerprint.keeping([.guid, .link, .date])
            guard wanted.contains(key), let article = try readArticle(stored.articleID) else { continue }
            candidates[key, default: [:]][ArticleWords(of: article)] = stored
        }

        for index in unmatched {
            let key = items[index].fingerprint.keeping([.guid, .link, .date])
            if let stored = candidates[key]?.removeValue(forKey: ArticleWords(of: items[index].indexed.article)) {
                claim(stored, for: index)
            }
        }
    }

    private var resemblance: (FetchedItem, StoredItem) throws -> Bool {
        { [readArticle] item, stored in
            guard let article = try readArticle(stored.articleID) else { return false }
            return ArticleWords(of: item.indexed.article).resembles(ArticleWords(of: article))
        }
    }

    private static func isDeveloping(_ new: Fingerprint, _ old: Fingerprint) -> Bool {
        guard new.title == old.title else { return false }
        guard let newDate = new.date, let oldDate = old.date else { return true }
        return abs(newDate.timeIntervalSince(oldDate)) < developingInterval
    }

    // MARK: Matching

    /// A key that several items have, in this answer or in the one before, says nothing of any of them.
    private mutating func match(
        byUnique key: (Fingerprint) -> Fingerprint?,
        where agrees: (FetchedItem, StoredItem) throws -> Bool = { _, _ in true }
    ) throws {
        guard !isFinished else { return }
        let listed = known.filter { !$0.isDropped }
        let shared = items.repeated { key($0.fingerprint) }.union(listed.repeated { key($0.fingerprint) })
        try match(by: { key($0).flatMap { shared.contains($0) ? nil : $0 } }, where: agrees)
    }

    private mutating func match(
        by key: (Fingerprint) -> Fingerprint?, where agrees: (FetchedItem, StoredItem) throws -> Bool = { _, _ in true }
    ) throws {
        guard !isFinished else { return }
        var candidates: [Fingerprint: [StoredItem]] = [:]
        for stored in known.reversed() where !claimed.contains(stored.position) {
            if let key = key(stored.fingerprint) { candidates[key, default: []].append(stored) }
        }
        for (index, item) in items.enumerated() where matches[index] == nil {
            guard let key = key(item.fingerprint), let stored = candidates[key]?.last, try agrees(item, stored) else {
                continue
            }
            candidates[key]?.removeLast()
            claim(stored, for: index)
        }
    }

    private mutating func claim(_ stored: StoredItem, for index: Int) {
        matches[index] = stored
        claimed.insert(stored.position)
    }
}
