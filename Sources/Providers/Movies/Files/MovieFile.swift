import Feeds
import FoundationEssentials

/// A CSV file of movies, as Letterboxd and IMDb export them, or as a spreadsheet has saved one again.
package struct MovieFile: Sendable {
    package struct Unreadable: Error, Equatable {
        package let message: String
    }

    package static let rowLimit: Int = 20_000

    /// The list that it holds, or nil if it could be either.
    package let list: OwnList?
    /// The movies, oldest first. Each has what the file says of its viewing.
    package private(set) var entries: [MovieEntry] = []
    /// The rows and the values that were left out, each with its line and the reason.
    package private(set) var remarks: [String] = []

    private let columns: MovieColumns

    /// Returns nil if the bytes are not a table of movies at all. `list` overrules what the file suggests.
    package init?(data: Data, name: String, as list: OwnList? = nil) throws(Unreadable) {
        guard Self.isTable(data) else { return nil }
        let text = String(decoding: data, contentType: nil, declaredCharset: nil)
        guard let columns = MovieColumns(in: text) else { return nil }
        guard !columns.has(.birthDate) else { throw Unreadable(message: "It lists people, not movies.") }
        guard columns.has(.title) else { throw Unreadable(message: "It has no Title or Name column.") }
        self.columns = columns
        self.list = list ?? columns.list(ofFileNamed: name)

        let rows = try rows(in: text)
        let days = DayReader(
            column: rows.flatMap { [columns.cell(.watchedDate, of: $0), markDayCell(of: $0)] }.compactMap(\.self))
        // Letterboxd rates in stars. A table of the user's own may well be out of ten.
        let ratings = rows.compactMap { columns.cell(.stars, of: $0).flatMap(Self.number) }
        let isOutOfTen = !columns.has(.link) && ratings.contains { (5.0.nextUp...10).contains($0) }
        entries = rows.compactMap { entry(in: $0, days: days, isOutOfTen: isOutOfTen) }
        // An export grows at its end. A table with no such dates is a ranking, or a list as it was shown.
        if !columns.has(.date), !columns.has(.ratedDate) { entries.reverse() }
    }

    /// Whether a row for a movie that an earlier row has is another viewing of it.
    var isDiary: Bool { columns.has(.watchedDate) && columns.has(.date) }

    /// Whether the bytes have the header of such a file.
    package static func isTable(_ data: Data) -> Bool {
        MovieColumns(in: String(decoding: data.prefix(1 << 16), contentType: nil, declaredCharset: nil)) != nil
    }

    static func isLetterboxd(_ link: WebAddress) -> Bool { ["boxd.it", "letterboxd.com"].contains(link.host) }

    private func rows(in text: String) throws(Unreadable) -> [CSV.Row] {
        let header = columns.header
        let below = CSV.rows(in: text, separator: columns.separator).lazy.filter { row in
            row.line > header.line && row.cells != header.cells && row.cells.contains { !$0.trimmed.isEmpty }
        }
        let rows = Array(below.prefix(Self.rowLimit + 1))
        guard rows.count <= Self.rowLimit else {
            throw Unreadable(message: "It has more than \(Self.rowLimit.grouped) rows.")
        }
        for row in rows {
            if row.isUnclosed {
                throw Unreadable(message: "Line \(row.line) opens a quotation mark that is never closed.")
            }
            if row.cells.dropFirst(header.cells.count).contains(where: { !$0.trimmed.isEmpty }) {
                let advice = "Put quotation marks round a title that holds the separator."
                throw Unreadable(message: "Line \(row.line) has more cells than the header. \(advice)")
            }
        }
        return rows
    }

    private mutating func entry(in row: CSV.Row, days: DayReader, isOutOfTen: Bool) -> MovieEntry? {
        guard let title = columns.cell(.title, of: row).map(CSV.unguarded) else {
            remarks.append("Line \(row.line) has no title.")
            return nil
        }
        let year = read(columns.cell(.year, of: row), in: row, as: "a year") { text in
            Self.wholeNumber(text).flatMap { TypedMovieFilter.years.contains($0) ? $0 : nil }
        }
        let movie = movie(titled: title.shortened(to: 300), year: year, in: row)
        guard list != .watchlist else { return MovieEntry(movie, match: .waiting) }

        let expectation = "plainly one day, as 2026-12-01 is"
        var viewing = MovieEntry.Viewing()
        viewing.day = read(columns.cell(.watchedDate, of: row), in: row, as: expectation, with: days.day)
        viewing.markDay = read(markDayCell(of: row), in: row, as: expectation, with: days.day)
        let outOfTen = columns.cell(.ownRating, of: row)
        let (cell, hasStars) = (outOfTen ?? columns.cell(.stars, of: row), outOfTen == nil && !isOutOfTen)
        viewing.rating = read(cell, in: row, as: hasStars ? "a rating from 0.5 to 5" : "a rating from 1 to 10") {
            Self.rating($0, scale: hasStars ? 2 : 1)
        }
        viewing.importedRating = viewing.rating
        return MovieEntry(movie, viewing: viewing, match: .waiting)
    }

    /// What IMDb says of a movie is only a start, so a value that cannot be read is passed over.
    private func movie(titled title: String, year: Int?, in row: CSV.Row) -> Movie {
        let cell = { columns.cell($0, of: row) }
        let type = cell(.type)?.lowercased() ?? ""
        var movie = Movie(
            id: "", kind: type.contains("series") ? .series : .movie, title: title, year: year,
            rating: cell(.rating).flatMap(Self.number).flatMap { (1...10).contains($0) ? $0 : nil },
            votes: cell(.votes).flatMap(Self.wholeNumber),
            genres: cell(.genres)?.pieces(between: ",").compactMap(\.plainLine) ?? [],
            runtimeMinutes: cell(.runtime).flatMap(Self.wholeNumber))
        let imdbID = cell(.imdbID).flatMap { Movie.isIMDbID($0.lowercased()) ? $0.lowercased() : nil }
        let tmdbID = cell(.tmdbID).flatMap { UInt($0) }
        movie.id = imdbID ?? tmdbID.map { Movie.id(ofTMDb: $0, kind: movie.kind) } ?? movie.titleKey
        movie.tmdbID = tmdbID
        movie.originalTitle = cell(.originalTitle).flatMap { $0 == title ? nil : $0 }
        let letterboxd = cell(.link).flatMap { WebAddress($0) }.flatMap { Self.isLetterboxd($0) ? $0 : nil }
        // A diary links to its own entries, and not to the movies.
        movie.link =
            (isDiary ? nil : letterboxd) ?? imdbID.map { WebAddress(host: "www.imdb.com", path: "/title/\($0)/") }
        return movie
    }

    private func markDayCell(of row: CSV.Row) -> String? {
        columns.cell(.ratedDate, of: row) ?? columns.cell(.date, of: row)
    }

    private mutating func read<Value>(
        _ cell: String?, in row: CSV.Row, as expectation: String, with parse: (String) -> Value?
    ) -> Value? {
        guard let cell else { return nil }
        if let value = parse(cell) { return value }
        remarks.append("Line \(row.line) is kept without “\(cell.shortened(to: 40))”, which is not \(expectation).")
        return nil
    }

    private static func number(_ text: String) -> Double? { Double(plainDigits(text).replacing(",", with: ".")) }

    /// A Japanese or a Chinese keyboard types digits and points that are full-width.
    private static func plainDigits(_ text: String) -> String {
        text.map { $0.wholeNumberValue?.description ?? ($0 == "．" ? "." : String($0)) }.joined()
    }

    private static func rating(_ text: String, scale: Double) -> Int? {
        number(text).flatMap { Int(exactly: $0 * scale) }.flatMap { (1...10).contains($0) ? $0 : nil }
    }

    /// Reads `2017` as a spreadsheet may show it, such as `2,017` or `2017.0`.
    private static func wholeNumber(_ text: String) -> Int? {
        var groups = plainDigits(text).split { ".,' \u{A0}\u{202F}".contains($0) }
        if groups.count > 1, let last = groups.last, last.count < 3, Int(last) == 0 { groups.removeLast() }
        guard groups.dropFirst().allSatisfy({ $0.count == 3 }) else { return nil }
        return UInt32(groups.joined()).map(Int.init)
    }
}
