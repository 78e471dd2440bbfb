import Providers
import Testing

struct MovieFilterTests {
    private func filter(_ text: String) -> MovieFilter {
        TypedMovieFilter(text, ownStreamers: ["Netflix", "MUBI"]).filter
    }

    @Test func everyFieldIsRead() {
        var expected = MovieFilter(words: "night boat")
        expected.genres = [[.horror], [.comedy, .sciFi]]
        expected.excludedGenres = [.war]
        (expected.years, expected.ratings, expected.minutes) = (1990...1999, 7...10, 1...100)
        expected.streamers = ["Netflix", "MUBI", "prime video"]
        (expected.sort, expected.kind, expected.isSeen) = (.rating, .series, false)
        let typed = """
            night Genre:Horror genre:"com, Science Fiction" -genre:war year:1990..1999 rating:7 runtime:..100 \
            on:mine on:"Prime Video" sort:rating is:series -is:seen boat
            """
        #expect(filter(typed) == expected)
    }

    @Test(arguments: [
        ("1994", 1994...1994), ("1990s", 1990...1999), ("1990-1999", 1990...1999), ("1999..1990", 1990...1999),
        ("2020..", 2020...2200), ("..1960", 1800...1960),
    ])
    func yearsAreReadAsPeopleWriteThem(typed: String, years: ClosedRange<Int>) {
        #expect(filter("year:" + typed).years == years)
    }

    @Test(arguments: [
        "year:19", "year:..", "year:1990..1995..1999", "year:9223372036854775800s", "rating:11", "rating:nan",
        "runtime:0", "runtime:long", "genre:zz", "genre:", "sort:up", "is:red", "on:", "-year:1990",
    ])
    func aBadValueIsLeftOutAndExplained(term: String) {
        let typed = TypedMovieFilter("boat " + term)
        #expect(typed.filter == MovieFilter(words: "boat"))
        #expect(typed.mistakes.map(\.term.text) == [term])
    }

    @Test func twoRangesBothHold() {
        #expect(filter("rating:7 rating:..9").ratings == 7...9)
    }

    @Test func mineNeedsTheSetting() {
        #expect(TypedMovieFilter("on:mine").mistakes.first?.message.contains("streaming =") == true)
    }

    @Test func aGenresNameAloneIsTheGenre() {
        #expect(filter("Horror").genres == [[.horror]] && filter("science fiction").genres == [[.sciFi]])
        for title in ["\"horror\"", "horror express", "war 2", "alien: romulus", "-war"] {
            #expect(!filter(title).isChoosy)
        }
    }

    @Test(arguments: ["horror", "year: one", "genre:war", "plain words"])
    func aTitleStaysWords(title: String) {
        let typed = MovieTerm.terms(ofTitle: title).map(\.text).joined(separator: " ")
        #expect(filter(typed) == MovieFilter(words: title))
    }

    @Test func whatIsUnknownIsNeitherInNorOut() {
        let movie = Movie(id: "1", title: "A", year: 1994, rating: 6.96, genres: ["Sci-Fi & Fantasy"])
        let verdicts = ["genre:fantasy rating:7", "runtime:100", "on:mubi", "runtime:100 year:2000", "-genre:sci-fi"]
            .map { filter($0).verdict(on: movie) }
        #expect(verdicts == [true, nil, nil, false, false])
    }

    @Test func sortingPutsWhatLacksTheValueLast() {
        let movies = [
            Movie(id: "1", title: "b"), Movie(id: "2", title: "Á", year: 1990, rating: 5),
            Movie(id: "3", title: "C", year: 2000, rating: 8),
        ]
        let orders = ["rating", "newest", "oldest", "title"].map {
            filter("sort:" + $0).apply(to: movies).map(\.id).joined()
        }
        #expect(orders == ["321", "321", "231", "213"])
    }

    @Test(arguments: [
        ("Amazon Prime Video", "prime", true), ("Disney Plus", "Disney+", true), ("Disney Plus", "disneyplus", true),
        ("maxdome Store", "max", false), ("MUBI Amazon Channel", "mubi", false), ("Netflix", "", false),
    ])
    func aServiceIsKnownByItsWords(name: String, typed: String, isMeant: Bool) {
        #expect(Streamer.isMeant(name, by: typed) == isMeant)
    }
}
