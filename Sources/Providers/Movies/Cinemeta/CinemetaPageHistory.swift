/// What each page of each list held. Cinemeta counts in rows, its pages vary in length, and they can overlap.
@MainActor
final class CinemetaPageHistory {
    private var pages: [CinemetaPath: [(rowCount: Int, ids: [String])]] = [:]

    /// How many rows come before a page, or nil until every earlier page has been seen.
    func rowCount(before page: Int, of list: CinemetaPath) -> Int? {
        let earlier = pages[list, default: []].prefix(page - 1)
        return earlier.count == page - 1 ? earlier.map(\.rowCount).reduce(0, +) : nil
    }

    /// Records a page, and returns those of its movies that no earlier page had.
    func record(_ catalog: CinemetaCatalog, as page: Int, of list: CinemetaPath) -> [Movie] {
        let known = pages[list, default: []]
        let earlier = known.prefix(page - 1)
        pages[list] = Array(earlier) + [(catalog.rowCount, catalog.movies.map(\.id))] + known.dropFirst(page)

        let seen = Set(earlier.flatMap(\.ids))
        return catalog.movies.filter { !seen.contains($0.id) }
    }
}
