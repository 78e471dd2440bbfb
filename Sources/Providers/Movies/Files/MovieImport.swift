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
        // Of a diary's viewings, the latest has the rating that counts.
        let rows = file.isDiary ? file.entries.sorted(on: \.recency) : file.entries
        for row in rows {
            if let twin = twin(of: row.movie) {
                merge(row, into: twin, isDiary: file.isDiary)
            } else {
                add(row)
            }
        }
    }

    /// Two movies can share a title and a year. Their ids or their links then tell them apart.
    private func twin(of movie: Movie) -> MovieEntry? {
        if let id = movie.providerIDs.lazy.compactMap({ byProviderID[$0] }).first { return entries[id] }
        let namesakes = byTitle[movie.titleKey, default: []].prefix(10).compactMap { entries[$0] }
        if let linked = namesakes.first(where: { movie.link != nil && $0.movie.link == movie.link }) { return linked }
        return namesakes.first { entry in
            // One file spells a title in one way, so "+1" is not "1".
            if claimed.contains(entry.id), entry.movie.title.lowercased() != movie.title.lowercased() { return false }
            return !entry.isKnown(toDifferFrom: movie)
        }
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

    private mutating func merge(_ row: MovieEntry, into twin: MovieEntry, isDiary: Bool) {
        claimed.insert(twin.id)
        var entry = twin
        if twin.sureIDs.isEmpty, twin.match != .declined, !row.sureIDs.isEmpty {
            entry.setMatch(row.movie, as: .waiting)
        }
        entry.movie.link = entry.movie.link ?? row.movie.link
        if let viewing = row.viewing { entry.viewing?.add(viewing, isFromDiary: isDiary) }
        guard entry != twin else { return }
        entries[twin.id] = entry
        changedIDs.append(twin.id)
    }

    private mutating func index(_ entry: MovieEntry) {
        entries[entry.id] = entry
        for id in entry.sureIDs { byProviderID[id] = entry.id }
        byTitle[entry.movie.titleKey, default: []].append(entry.id)
    }
}

extension MovieEntry.Viewing {
    /// A diary has the ratings of the time, so it only fills a gap. Any other file has the latest.
    fileprivate mutating func add(_ other: Self, isFromDiary: Bool) {
        day = [day, other.day].compactMap(\.self).max()
        markDay = markDay ?? other.markDay
        guard let new = other.rating, new != importedRating else { return }
        let isNews = importedRating == nil ? rating == nil : !isFromDiary
        if isNews { (rating, importedRating) = (new, new) }
    }
}
