import Providers
import TestSupport
import Testing

@MainActor
struct MovieMatcherTests {
    /// Rows are written as "title/year", and numbered from 1.
    private func match(_ title: String, _ year: Int?, movies: [String], series: [String] = []) throws -> String {
        let bench = try ServiceBench(.response("{}"))
        bench.transport.reply = { request in
            let isSeries = request.address.path.hasSuffix("tv")
            let rows = (isSeries ? series : movies).enumerated().map { index, row in
                let parts = row.split(separator: "/")
                let (name, date) = isSeries ? ("name", "first_air_date") : ("title", "release_date")
                return #"{"id": \#(index + 1), "\#(name)": "\#(parts[0])", "\#(date)": "\#(parts[1])-01-01"}"#
            }
            return .response(#"{"results": [\#(rows.joined(separator: ","))]}"#)
        }
        let tmdb = TMDb(key: "k", region: Region(country: "us", language: "en"), client: bench.client)
        let found = MovieMatcher(provider: tmdb).match(for: Movie(id: "x", title: title, year: year)).outcome.values
        return try #require(found.first as MovieMatcher.Match??).map { $0.movie.id + ($0.isSure ? "" : "?") } ?? "none"
    }

    @Test func theSameTitleAndYearIsSureHoweverItIsSpelt() throws {
        #expect(try match("Salt & Café", 2003, movies: ["Salt and Cafe/2013", "Salt and Cafe!/2003"]) == "2")
        #expect(try match("Tides", 2019, movies: [], series: ["Tides/2019"]) == "tv-1")
    }

    @Test func anythingLessIsDoubtful() throws {
        #expect(try match("Tides", 2003, movies: ["Tides/2003", "Tides/2003"]) == "1?")
        #expect(try match("Tides", 2003, movies: ["Tides II/2003", "Tides/2004"]) == "2?")
        #expect(try match("Tides", nil, movies: ["Tides/2003"]) == "1?")
        #expect(try match("Marées", 2003, movies: ["Tides/2003"]) == "1?")
    }

    @Test func aRemakeOrAStrangerIsNoMatch() throws {
        #expect(try match("Tides", 2003, movies: ["Tides/2013", "Other/2004"], series: ["Other/2003"]) == "none")
    }
}
