import Feeds
import Providers
import Testing

struct CatalogueTests {
    private let catalogue: Catalogue = .builtIn

    @Test func everySourceIsCompleteAndDistinct() {
        let sources = catalogue.sources
        #expect(sources.count == 97)
        #expect(Set(sources.map(\.id)).count == 97)
        #expect(Set(sources.compactMap(\.feed)).count == 97)
        #expect(Set(sources.compactMap(\.summary)).count == 97)
        #expect(sources.compactMap(\.link).count == 97)

        let alphabet = Set("abcdefghijklmnopqrstuvwxyz0123456789-")
        let awkward = sources.map(\.id).filter { !alphabet.isSuperset(of: $0) }
        #expect(awkward == [])
    }

    @Test func looksUpInAnyLetterCase() {
        #expect(catalogue.countries.count == 18)
        #expect(catalogue.sources(in: "QA").map(\.id) == ["al-jazeera-english"])
        #expect(catalogue.source(withID: " Le-Monde")?.name == "Le Monde")
        #expect(catalogue.source(withID: "nobody") == nil)
    }

    @Test(arguments: [
        (NewsCategory.technology, "de", "de", "de", "heise-online"),
        (.business, "de", "en", "de", "handelsblatt"),
        (.technology, "gb", "en", "us", "ars-technica"),
        (.science, "de", "de", "us", "sciencedaily"),
        (.sports, "ca", "fr", "fr", "le-figaro-sport"),
        (.general, "mx", "es", "es", "el-pais"),
        (.science, "pt", "pt", "br", "folha-ciencia"),
        (.general, "fi", "fi", "us", "npr-news"),
    ])
    func fallsBackByLanguage(category: NewsCategory, country: String, language: String, used: String, first: String) {
        let selection = catalogue.selection(category, in: Region(country: country, language: language))
        #expect(selection.sources.first?.id == first)
        #expect(selection.country == used)
        #expect(selection.category == category)
        #expect(selection.isFallback == (used != country))
    }

    @Test func aSecondLanguageIsOnlyForItsReaders() {
        let hasHindi = ["en", "hi"].map { language in
            catalogue.selection(.general, in: Region(country: "in", language: language)).sources
                .contains { $0.id == "bbc-hindi" }
        }
        #expect(hasHindi == [false, true])
    }

    @Test func generalNewsIsTheLastResort() {
        let paper = Source(id: "paper", name: "Paper", category: .general, country: "fi", language: "fi")
        let selection = Catalogue(sources: [paper]).selection(.health, in: Region(country: "fi", language: "fi"))
        #expect(selection.sources == [paper])
        #expect(selection.category == .general)
        #expect(selection.isFallback)
    }

    @Test(arguments: NewsCategory.allCases)
    func noSectionIsEmptyAnywhere(category: NewsCategory) {
        let without = (catalogue.countries + ["zz"]).filter { country in
            catalogue.selection(category, in: Region(country: country, language: "zz")).sources.isEmpty
        }
        #expect(without == [])
    }
}
