import Feeds
import FoundationEssentials

/// Decides which of a feed's stored items each fetched item is, by the rules in docs/development/library.md.
///
/// The surest evidence is weighed first, and each stored item is claimed once.
struct ItemMatcher {
    /// A story may be rewritten and dated anew while it develops. After this long, it is the next day's edition.
    private static let nearInterval: TimeInterval = 20 * 3_600

    private let items: [FetchedItem]
    /// The stored items that the rules in hand apply to.
    private var known: [StoredItem] = []
    private var unclaimedCount: Int = 0
    private let readArticle: (_ id: String) throws -> Article?
    /// For each fetched item, the stored item that it matches.
    private(set) var matches: [StoredItem?]
    /// The positions of the stored items that have been matched.
    private(set) var claimed: Set<Int64> = []

    private var isFinished: Bool {
        claimed.count == items.count || unclaimedCount == 0
    }

    /// The items are all fetched, or all imported.
    init(items: [FetchedItem], known: [StoredItem], readArticle: @escaping (_ id: String) throws -> Article?) throws {
        self.items = items
        self.readArticle = readArticle
        matches = Array(repeating: nil, count: items.count)

        let areImported = items.first?.fingerprint.isImported == true
        consider(known.filter { $0.fingerprint.isImported == areImported })
        if areImported {
            try match(by: { $0 })
            try match(by: { $0.withID(keeping: []) })
        } else {
            try matchUnedited()
            try matchEditedInPlace()
            try matchLikeTexts()
            try matchRespelled()
        }
        // A server is another reader than newsboat, and may have edited an item since it gave it.
        let areRelayed = items.first?.fingerprint.isRelayed == true
        let others = known.filter { areRelayed || $0.fingerprint.isRelayed || $0.fingerprint.isImported != areImported }
        consider(others.filter { !claimed.contains($0.position) })
        try matchAcrossReaders()
    }

    // MARK: Rules

    private mutating func matchUnedited() throws {
        try match(by: { $0 })
        try match(by: { $0.keeping([.guid, .link, .text, .date]) })
        try match(by: { $0.keeping([.text, .date]) }, where: { item, _ in item.isDated || item.hasText })

        // A daily picture repeats its words under a new date, so the other fields have to agree too.
        try match(
            byUnique: { $0.keeping([.guid, .link, .text]) },
            where: { Self.hasSameDetails($0, $1) || Self.isNear($0, $1) })
        try match(
            byUnique: { $0.keeping([.link, .text]) },
            where: { $0.page != nil && !$1.isDropped && Self.hasSameDetails($0, $1) })
        try match(
            byUnique: { $0.keeping([.text]) },
            where: { item, stored in
                guard item.fingerprint.link != stored.fingerprint.link else { return false }
                return Self.hasSameID(item, stored) || (item.hasText && !stored.isDropped && Self.isNear(item, stored))
            })
    }

    private mutating func matchEditedInPlace() throws {
        try match(by: { $0.keeping([.guid, .link, .title, .date]) }, where: { item, _ in item.isDated })
        try match(byUnique: { $0.keeping([.guid, .link, .date]) }, where: { $0.isDated && Self.hasSameID($0, $1) })
        try match(
            byUnique: { $0.keeping([.guid, .link, .title]) }, where: { $0.hasIDOrPage && Self.isNear($0, $1) })
    }

    private mutating func matchLikeTexts() throws {
        let isEdit = { [readArticle] (item: FetchedItem, stored: StoredItem) throws -> Bool in
            try readArticle(stored.articleID).map { Self.isEdit(item, of: stored, $0) } ?? false
        }
        try match(byUnique: { $0.keeping([.guid, .link]) }, where: { try $0.hasIDOrPage && isEdit($0, $1) })
        try match(
            byUnique: { $0.guid == nil ? nil : $0.keeping([.guid]) },
            where: { try Self.isNear($0, $1) && isEdit($0, $1) })
        try match(byUnique: { $0.keeping([.link, .date]) }, where: { try $0.page != nil && isEdit($0, $1) })
        try match(byUnique: { $0.keeping([.title, .date]) }, where: { try $0.isDated && isEdit($0, $1) })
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
            let stored = candidates[key]?.removeValue(forKey: ArticleWords(of: items[index].indexed.article))
            if let stored, try !isNextBulletin(items[index], after: stored) { claim(stored, for: index) }
        }
    }

    /// Another reader keeps less of an item and spells it otherwise. It may have made up the id or the title, it may
    /// have made up or misread the date, and it keeps the first date that it saw.
    private mutating func matchAcrossReaders() throws {
        let isEdit = { [readArticle] (item: FetchedItem, stored: StoredItem) throws -> Bool in
            try readArticle(stored.articleID).map { Self.isEdit(item, of: stored, $0) } ?? false
        }
        let isRedated = { [readArticle] (item: FetchedItem, stored: StoredItem) throws -> Bool in
            try !item.hasText || readArticle(stored.articleID)?.body == nil || isEdit(item, stored)
        }
        // The two readers may have resolved a relative link against different hosts, or one may have dropped its port.
        let isRelinked = { [readArticle] (item: FetchedItem, stored: StoredItem) throws -> Bool in
            guard let old = try readArticle(stored.articleID)?.link, let new = item.indexed.article.link else {
                return false
            }
            return old.origin.hostAndPort != new.origin.hostAndPort && old.path == new.path && old.query == new.query
        }

        try match(by: { $0.withID(keeping: [.link, .title, .date]) })
        try match(by: { $0.withID(keeping: [.link, .title]) }, where: { try Self.isNear($0, $1) || isRedated($0, $1) })
        try match(by: { $0.keeping([.link, .title, .date]) })
        try match(by: { $0.withID(keeping: [.title]) }, where: { try Self.isNear($0, $1) || isRedated($0, $1) })
        try match(by: { $0.withID(keeping: [.date]) })
        try match(byUnique: { $0.withID(keeping: [.link]) }, where: { try Self.isNear($0, $1) || isEdit($0, $1) })
        try match(
            by: { $0.keeping([.link, .title]) },
            where: { try Self.isNear($0, $1) && (Self.lacksOwnID($0, $1) || ($0.hasText && isEdit($0, $1))) })
        try match(
            byUnique: { $0.keeping([.link, .title]) }, where: { try Self.lacksOwnID($0, $1) && isRedated($0, $1) })
        try match(
            byUnique: { $0.keeping([.link]) },
            where: { try $0.page != nil && Self.isNear($0, $1) && (Self.lacksOwnID($0, $1) || isEdit($0, $1)) })
        try match(
            by: { $0.keeping([.title, .date]) }, where: { try isRelinked($0, $1) || ($0.hasText && isEdit($0, $1)) })
        try match(byUnique: { $0.keeping([.title]) }, where: { try Self.isNear($0, $1) && isRelinked($0, $1) })
        try match(byUnique: { $0.keeping([.title]) }, where: { Self.isNear($0, $1) && Self.isLinkMadeUp($0, $1) })
    }

    // MARK: Evidence

    private static func isEdit(_ item: FetchedItem, of stored: StoredItem, _ article: Article) -> Bool {
        let (new, old) = (ArticleWords(of: item.indexed.article), ArticleWords(of: article))
        let isNear = isNear(item, stored)
        if new.isNumberedOtherwise(than: old) {
            return isNear && item.isDated && !new.text.isEmpty && new.text == old.text
        }
        // Under another headline on another day, two posts may share no more than their site's footer.
        return isNear || new.headline == old.headline ? new.resembles(old) : new.resembles(old, by: 0.9)
    }

    /// A bulletin repeats its words with another recording. One that is only mended keeps its date or, with none, its id.
    private func isNextBulletin(_ item: FetchedItem, after stored: StoredItem) throws -> Bool {
        let isMended = item.isDated ? item.fingerprint.date == stored.fingerprint.date : Self.hasSameID(item, stored)
        guard !isMended, !Self.hasSameDetails(item, stored) else { return false }
        let recordings = item.indexed.article.recordingPaths
        guard !recordings.isEmpty, let earlier = try readArticle(stored.articleID)?.recordingPaths else { return false }
        return !earlier.isEmpty && earlier.isDisjoint(with: recordings)
    }

    private static func isNear(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        guard let new = item.fingerprint.date, let old = stored.fingerprint.date else { return true }
        return abs(new.timeIntervalSince(old)) < nearInterval
    }

    private static func hasSameID(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        item.fingerprint.guid != nil && item.fingerprint.guid == stored.fingerprint.guid
    }

    /// Whether the feed or the server gives the item no id, so that there are no two ids to differ.
    private static func lacksOwnID(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        item.fingerprint.guid == nil || stored.fingerprint.guid == nil
    }

    /// Tiny Tiny RSS gives an item that has no link the address of its site.
    private static func isLinkMadeUp(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        let pair = [item.fingerprint, stored.fingerprint]
        return pair.contains(where: \.isRelayed) && pair.contains { $0.link == nil }
    }

    private static func hasSameDetails(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        item.fingerprint.details == stored.fingerprint.details
    }

    // MARK: Matching

    private mutating func consider(_ stored: [StoredItem]) {
        (known, unclaimedCount) = (stored, stored.count)
    }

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
            guard let key = key(item.fingerprint), let stored = candidates[key]?.last else { continue }
            guard try agrees(item, stored), try !isNextBulletin(item, after: stored) else { continue }
            candidates[key]?.removeLast()
            claim(stored, for: index)
        }
    }

    private mutating func claim(_ stored: StoredItem, for index: Int) {
        matches[index] = stored
        claimed.insert(stored.position)
        unclaimedCount -= 1
    }
}

extension Article {
    /// Only the path tells one recording from another, because hosts and tokens come and go.
    fileprivate var recordingPaths: Set<String> {
        let recordings = enclosures.filter { $0.kind == .audio || $0.kind == .video }
        return Set(recordings.compactMap { $0.address?.path })
    }
}
