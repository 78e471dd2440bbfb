import Feeds
import FoundationEssentials

/// What a file adds to one of the user's lists. Importing it again changes nothing.
package struct MovieImport: Sendable {
    /// The entries to write, in the order in which they join the list.
    package var changes: [MovieEntry] { changedIDs.distinct(by: \.self).compactMap { entries[$0] } }
    package private(set) var addedCount: Int = 0
    /// How many of the file's movies were on the list already, and how many of those it said more of.
    package var knownCount: Int { claimed.count - addedCount }
    package var updatedCount: Int { Set(changedIDs).count - addedCount }

    private var entries: [String: MovieEntry] = [:]
    private var byProviderID: [String: String] = [:]
    private var byTitle: [String: [String]] = [:]
    private var changedIDs: [String] = []
    /// The entries that a row of this file stands for.
    private var claimed: Set<String> = []

    package init(_ file: MovieFile, into kept: [MovieEntry]) {
        for entry in kept { index(entry) }
        for row in file.entries {
            if let twin = twin(of: row.movie, isDiary: file.isDiary) { merge(row, into: twin) } else { add(row) }
        }
    }

    /// Two movies can share a title and a year. Their ids or their links then tell them apart.
    private func twin(of movie: Movie, isDiary: Bool) -> MovieEntry? {
        if let id = movie.providerIDs.lazy.compactMap({ byProviderID[$0] }).first { return entries[id] }
        let namesakes = byTitle[movie.titleKey, default: []].prefix(10).compactMap { entries[$0] }
        return namesakes.first { $0.movie.link != nil && $0.movie.link == movie.link }
            ?? namesakes.first { entry in
                let mayShare = !claimed.contains(entry.id) || isDiary || movie.link == nil
                return mayShare && (entry.match == .doubtful || !Self.contradict(entry.movie, movie))
            }
    }

    private static func contradict(_ one: Movie, _ other: Movie) -> Bool {
        one.imdbID != nil && other.imdbID != nil || one.tmdbID != nil && other.tmdbID != nil
            || !other.providerIDs.isEmpty && !one.providerIDs.isEmpty && one.kind != other.kind
    }

    private mutating func add(_ row: MovieEntry) {
        var entry = row
        var number = byTitle[row.movie.titleKey]?.count ?? 0
        while entries[entry.id] != nil {
            number += 1
            entry.movie.id = "\(row.movie.titleKey) \(number)"
            (entry.movie.imdbID, entry.movie.tmdbID) = (row.movie.imdbID, row.movie.tmdbID)
        }
        index(entry)
        claimed.insert(entry.id)
        changedIDs.append(entry.id)
        addedCount += 1
    }

    /// The later rating and the later day win, but a day of viewing beats one of marking.
    private mutating func merge(_ row: MovieEntry, into twin: MovieEntry) {
        claimed.insert(twin.id)
        guard let new = row.viewing, let old = twin.viewing else { return }
        let isLater = new.day ?? .distantPast > old.day ?? .distantPast
        let hasBetterDay = old.day == nil || new.isDayOfMark == old.isDayOfMark ? isLater : new.isDayOfMark == nil
        var viewing = hasBetterDay && new.day != nil ? new : old
        viewing.rating = isLater ? new.rating ?? old.rating : old.rating ?? new.rating
        guard viewing != old else { return }
        entries[twin.id]?.viewing = viewing
        changedIDs.append(twin.id)
    }

    private mutating func index(_ entry: MovieEntry) {
        entries[entry.id] = entry
        for id in entry.sureIDs { byProviderID[id] = entry.id }
        byTitle[entry.movie.titleKey, default: []].append(entry.id)
    }
}
