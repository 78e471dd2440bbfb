import Feeds
import Foundation
import Providers

/// Any table is written back as the same cells, and a file of movies exports as one that imports whole.
@MainActor
func checkTable(_ data: Data) {
    let text = String(decoding: data, as: UTF8.self)
    for separator in CSV.separators {
        for row in CSV.rows(in: text, separator: separator).prefix(20) { requireRoundTrip(row.cells) }
    }

    guard let file = try? MovieFile(data: data, name: "diary.csv") else { return }
    let entries = MovieImport(file, into: []).changes
    for entry in entries.prefix(8) {
        requireHarmless(entry.movie.title)
        requireOnTheWeb(entry.movie.link)
        show(entry.movie.title)
    }
    guard !entries.isEmpty else { return }
    let writer = LetterboxdCSV(hasViewings: file.list == .seen)
    let export = writer.header + entries.map(writer.line).joined()
    let again = try? MovieFile(data: Data(export.utf8), name: "export.csv")
    precondition(again?.entries.count == entries.count, "Movies were lost from \(export.debugDescription)")
}

/// The reader drops the spaces that a cell begins with, and an apostrophe before a formula is the writer's guard.
private func requireRoundTrip(_ cells: [String]) {
    let bare = { (cell: String) in Array(cell.utf8.drop { " '".utf8.contains($0) }) }
    let line = CSV.line(of: cells)
    let rows = Array(CSV.rows(in: line, separator: UInt8(ascii: ",")))
    precondition(rows.map { $0.cells.map(bare) } == [cells.map(bare)], "\(cells) was written as \(line)")
}
