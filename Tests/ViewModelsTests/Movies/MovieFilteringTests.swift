import Providers
import Testing

@testable import ViewModels

@MainActor
struct MovieFilteringTests {
    private func search(_ query: String, on bench: SampleBench) -> MoviesViewModel {
        let movies = bench.show(bench.container.makeMovies())
        for count in 1...query.count {
            movies.query = String(query.prefix(count))
            bench.wait(.milliseconds(80))
        }
        bench.wait()
        return movies
    }

    private func keyless() -> SampleBench {
        let bench = SampleBench()
        bench.network.answers["v3-cinemeta.strem.io"] = (200, #"{"metas": []}"#)
        bench.network.pages["/catalog/movie/top/genre=Horror.json"] = """
            {"metas": [{"id": "tt1", "name": "Long", "runtime": "140 min"}, {"id": "tt2", "name": "Thin"},
              {"id": "tt3", "name": "Short", "runtime": "80 min", "imdbRating": "5"}]}
            """
        bench.network.pages["/meta/movie/tt2.json"] = """
            {"meta": {"id": "tt2", "name": "Thin", "runtime": "90 min", "imdbRating": "8"}}
            """
        return bench
    }

    @Test func aTypedFilterIsOneRequest() {
        let bench = SampleBench(keys: [.tmdb: "good"])
        let movies = search("genre:horror year:1990..1999 runtime:..100 on:settee+", on: bench)
        #expect(movies.rows.map(\.title) == ["The Lodger Pays in Teeth"] && movies.caveats.isEmpty)
        #expect(bench.network.requests.count { $0.path.contains("discover") } == 1)
        #expect(movies.credits == [.tmdb, .justWatch])
    }

    @Test func theWordHorrorFindsHorror() {
        let movies = search("horror", on: SampleBench(keys: [.tmdb: "good"]))
        #expect(movies.rows.count == 3 && movies.caveats.first?.contains("quotation marks") == true)
    }

    @Test func aSearchByTitleIsFilteredHere() {
        let movies = search("rail runtime:..125", on: SampleBench(keys: [.tmdb: "good"]))
        #expect(movies.rows.map(\.title) == ["Rail Replacement 2: Diversion"] && movies.isSifted)
    }

    @Test func withNoKeyTheRestIsDoneHereAndSaid() {
        let movies = search("genre:horror runtime:..100 sort:rating", on: keyless())
        #expect(movies.rows.map(\.title) == ["Thin", "Short"])
        #expect(movies.caveats.first?.contains("TMDb key") == true)
    }

    @Test func withNoKeyServicesAreLeftOutAndSaid() {
        let movies = search("genre:horror on:netflix", on: keyless())
        #expect(movies.rows.count == 3 && movies.omissions.first?.contains("needs a TMDb key") == true)
    }

    @Test func turningToSeriesKeepsTheQuery() {
        let bench = SampleBench(keys: [.tmdb: "good"])
        let movies = search("is:movie genre:comedy", on: bench)
        movies.switchKind()
        bench.wait()
        #expect(movies.query == "genre:comedy" && movies.rows.map(\.title) == ["Any Other Business"])
        #expect(movies.choices.compactMap(\.list).allSatisfy { $0.kind == .series })
    }

    @Test func theFieldSuggestsGenresAndTheCountrysServices() {
        let movies = search("on:", on: SampleBench(keys: [.tmdb: "good"]))
        movies.queryField.text = "on:mo"
        #expect(movies.queryField.suggestions.map(\.text) == ["on:\"Moth & Lamp\" "])
        movies.queryField.text = "-genre:war,hor"
        #expect(movies.queryField.suggestions.map(\.text) == ["-genre:war,horror "])
    }

    @Test func theFormStartsFromTheQueryAndTypesItsResult() {
        let movies = search(
            "boat genre:war -genre:drama,comedy on:a on:b sort:title", on: SampleBench(keys: [.tmdb: "good"]))
        let form = movies.makeFilterForm()
        #expect(form[FormField.ID("Genre")] == "war & -drama,comedy" && form[FormField.ID("Title")] == "boat")
        form.set("soon", for: FormField.ID("Years"))
        form.submit()
        #expect(form.state != .saved && form.focus.label == "Years")
        form.set("1990s", for: FormField.ID("Years"))
        form.submit()
        #expect(movies.query == "boat genre:war -genre:drama,comedy year:1990s on:a,b sort:title")
    }
}
