import Feeds

/// Decides which stored article each item of a feed is, and names those that are new.
///
/// The surest evidence is weighed first, and each stored item is claimed once. An id or a link counts only where no
/// other item has it, and a title never counts alone.
struct ItemMatcher {
    private let items: [FetchedItem]
    private let known: [StoredItem]
    private let sharedGuids: Set<Int64>
    private let sharedLinks: Set<Int64>
    /// For each fetched item, the stored item that it matches.
    private(set) var matches: [StoredItem?]
    /// The positions of the stored items that have been matched.
    private(set) var claimed: Set<Int64> = []

    init(items: [FetchedItem], known: [StoredItem]) {
        self.items = items
        self.known = known
        let (new, old) = (items.map(\.fingerprint), known.map(\.fingerprint))
        sharedGuids = Self.repeated(new.compactMap(\.guid)).union(Self.repeated(old.compactMap(\.guid)))
        sharedLinks = Self.repeated(new.compactMap(\.link)).union(Self.repeated(old.compactMap(\.link)))
        matches = Array(repeating: nil, count: items.count)

        match(by: { $0 })
        match(by: { [$0.guid, $0.link, $0.text] })
        match(by: { [sharedGuids] in Self.unshared($0.guid, sharedGuids) }, where: Self.isSameDespiteEdits)
        match(by: \.withoutText)
        match(by: { [sharedLinks] in Self.unshared($0.link, sharedLinks) }, where: { item, _ in item.page != nil })
    }

    /// Matches the items that were stored with letters such as `&Ccaron;` undecoded. Their digests are of that spelling,
    /// so an item that has only its words to be known by would otherwise come back as a new one.
    mutating func matchUndecodedLetters(readArticle: (_ id: String) throws -> Article?) rethrows {
        let unmatched = items.indices.filter { matches[$0] == nil }
        let wanted = Set(unmatched.map { items[$0].fingerprint.withoutWords })
        var candidates: [Wording: StoredItem] = [:]
        for stored in known where !claimed.contains(stored.position) && wanted.contains(stored.fingerprint.withoutWords)
        {
            guard let article = try readArticle(stored.articleID) else { continue }
            let wording = Wording(of: article, fingerprint: stored.fingerprint)
            if wording.decoded != wording { candidates[wording.decoded] = stored }
        }

        for index in unmatched where !candidates.isEmpty {
            let wording = Wording(of: items[index].indexed.article, fingerprint: items[index].fingerprint)
            guard let stored = candidates.removeValue(forKey: wording.decoded) else { continue }
            matches[index] = stored
            claimed.insert(stored.position)
        }
    }

    /// Each item's article id. A new article's id is its page if no other item has that page, and otherwise is made
    /// from what it says.
    func articleIDs(feed: FeedID) -> [String] {
        let sharedPages = Self.repeated(items.compactMap(\.page))
        var taken = Set(known.map(\.articleID))
        return zip(items, matches).map { item, match in
            if let match { return match.articleID }
            let stated = item.fingerprint
            let content = [stated.guid, stated.link, stated.text, stated.details].map { $0.map(String.init) ?? "" }
            let whole = Self.id(feed, content.joined(separator: " ") + " \(stated.date?.timeIntervalSince1970 ?? 0)")
            let choices = [
                Self.unshared(item.page, sharedPages),
                Self.unshared(stated.guid, sharedGuids).map { Self.id(feed, String($0)) },
            ]
            return choices.compactMap(\.self).first { taken.insert($0).inserted } ?? whole
        }
    }

    private mutating func match<Key: Hashable>(
        by key: (Fingerprint) -> Key?, where agrees: (FetchedItem, StoredItem) -> Bool = { _, _ in true }
    ) {
        guard claimed.count < min(items.count, known.count) else { return }
        var candidates: [Key: [StoredItem]] = [:]
        for stored in known.reversed() where !claimed.contains(stored.position) {
            if let key = key(stored.fingerprint) { candidates[key, default: []].append(stored) }
        }
        for (index, item) in items.enumerated() where matches[index] == nil {
            guard let key = key(item.fingerprint), let stored = candidates[key]?.last, agrees(item, stored) else {
                continue
            }
            candidates[key]?.removeLast()
            matches[index] = stored
            claimed.insert(stored.position)
        }
    }

    /// An id that comes back with another link, title and date has been used again for something else.
    private static func isSameDespiteEdits(_ item: FetchedItem, _ stored: StoredItem) -> Bool {
        let (new, old) = (item.fingerprint, stored.fingerprint)
        return new.link == old.link || new.title == old.title || (new.date != nil && new.date == old.date)
    }

    /// No link's identity has a space in it, so these ids cannot clash with one.
    private static func id(_ feed: FeedID, _ text: String) -> String {
        "item " + String(UInt64(bitPattern: digest(of: feed.text, text)), radix: 16)
    }

    private static func unshared<Value>(_ value: Value?, _ shared: Set<Value>) -> Value? {
        value.flatMap { shared.contains($0) ? nil : $0 }
    }

    private static func repeated<Value: Hashable>(_ values: [Value]) -> Set<Value> {
        var seen: Set<Value> = []
        return Set(values.filter { !seen.insert($0).inserted })
    }
}

/// An item's words as they are spelled, with the rest of what identifies it.
private struct Wording: Hashable {
    let rest: Fingerprint
    var title: String
    var text: String?

    init(of article: Article, fingerprint: Fingerprint) {
        rest = fingerprint.withoutWords
        title = article.title
        text = article.body ?? article.summary
    }

    var decoded: Wording {
        var wording = self
        wording.title = title.decodingEntities(where: HTMLEntities.isRecentLetter)
        wording.text = text?.decodingEntities(where: HTMLEntities.isRecentLetter)
        return wording
    }
}

extension Fingerprint {
    fileprivate var withoutWords: Fingerprint {
        Fingerprint(guid: guid, link: link, title: 0, text: 0, details: 0, date: date)
    }

    /// What stays the same when only the text of a dated item is corrected.
    fileprivate var withoutText: Fingerprint? {
        date.map { Fingerprint(guid: guid, link: link, title: title, text: 0, details: 0, date: $0) }
    }
}
