import Feeds

/// Publishers whose feeds need no API key, by country and category.
package struct Catalogue: Sendable {
    /// The sources that stand for a category in a region.
    package struct Selection: Hashable, Sendable {
        package var sources: [Source]
        /// Whether the country or the category is another than the one asked for.
        package var isFallback: Bool
        package var country: String
        package var category: NewsCategory
    }

    package static let builtIn: Catalogue = Catalogue(sources: NationalPress.all.flatMap(\.sources))

    package let sources: [Source]
    /// The countries, in the order of their first sources.
    package let countries: [String]

    /// The language of a country's first source counts as its main language.
    package init(sources: [Source]) {
        self.sources = sources
        countries = sources.compactMap(\.country).distinct(by: \.self)
    }

    package func sources(in country: String) -> [Source] {
        let code = country.trimmed.lowercased()
        return sources.filter { $0.country == code }
    }

    package func source(withID id: String) -> Source? {
        let id = id.trimmed.lowercased()
        return sources.first { $0.id == id }
    }

    /// The country's own sources or, failing those, the category from abroad: in the user's language, or in English.
    ///
    /// General news is the last resort, because it has a section of its own already.
    package func selection(_ category: NewsCategory, in region: Region) -> Selection {
        for offered in [category, .general] {
            let choices = [
                domestic(offered, in: region), foreign(offered, language: region.language),
                foreign(offered, language: "en"),
            ]
            guard let chosen = choices.first(where: { !$0.isEmpty }), let country = chosen.first?.country else {
                continue
            }
            let isFallback = country != region.country || offered != category
            return Selection(sources: chosen, isFallback: isFallback, country: country, category: offered)
        }
        return Selection(sources: [], isFallback: false, country: region.country, category: category)
    }

    /// A source in a country's second language is only for those who read it.
    private func domestic(_ category: NewsCategory, in region: Region) -> [Source] {
        let own = sources(in: region.country)
        let languages = [own.first?.language, region.language]
        return own.filter { $0.category == category && languages.contains($0.language) }
    }

    /// The sources of the one country that has most to offer.
    private func foreign(_ category: NewsCategory, language: String) -> [Source] {
        let suitable = sources.filter { $0.category == category && $0.language == language }
        let byCountry = countries.map { country in suitable.filter { $0.country == country } }
        return byCountry.max { $0.count < $1.count } ?? []
    }
}
