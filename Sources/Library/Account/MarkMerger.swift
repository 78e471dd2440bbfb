import FoundationEssentials

/// Applies what has changed on the server to the marks here. No clocks are compared: a waiting change wins, and
/// otherwise the server's does.
struct MarkMerger {
    let database: Connection
    let now: Date

    private var outbox: MarkOutbox { MarkOutbox(database: database) }

    func merge(_ arrivals: [ServerItemWriter.Arrival]) throws {
        for case (let article?, let items) in Dictionary(grouping: arrivals, by: \.article) {
            for mark in SyncedMark.allCases where try !outbox.holds(mark, of: article) {
                try merge(mark, of: article, from: items)
            }
        }
    }

    /// An item that is seen for the first time can only add a mark. Where an article's items disagree, adding wins.
    private func merge(_ mark: SyncedMark, of article: String, from arrivals: [ServerItemWriter.Arrival]) throws {
        let isGained = arrivals.contains {
            $0.item.has(mark) && ($0.known?.article == nil || $0.known?.has(mark) == false)
        }
        let isLost = arrivals.contains { !$0.item.has(mark) && $0.known?.article != nil && $0.known?.has(mark) == true }
        let values = try ServerItems(database: database).values(of: mark, for: article)
        let wasSet = try database.hasRows("SELECT 1 FROM \(mark.table) WHERE id = \(article)")

        let isSet = isGained || (mark == .saved && values.contains(true)) || (wasSet && !isLost)
        if isSet != wasSet { try set(isSet, mark, on: article, isNew: arrivals.contains(where: \.isNew)) }

        let isAgreed = mark == .saved ? values.contains(true) == isSet : values.allSatisfy { $0 == isSet }
        try outbox.set(isWaiting: !isAgreed, mark, of: article)
    }

    private func set(_ isSet: Bool, _ mark: SyncedMark, on article: String, isNew: Bool) throws {
        switch (mark, isSet) {
        case (.read, _):
            let date = isNew ? ReadMarks.longAgo : now
            try ReadMarks(database: database).set(article, readAt: isSet ? date : nil)
        case (.saved, true): try SavedArticles(database: database).saveStored(article, now: now)
        case (.saved, false): try SavedArticles(database: database).set(article, to: nil)
        }
    }
}
