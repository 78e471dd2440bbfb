import Feeds

/// Publishers by country. A search narrows them by name.
package struct SourceList: ListSource {
    /// The countries that have publishers to show.
    private static let countries: [String] = [
        "us", "gb", "ca", "au", "in", "ie", "de", "fr", "es", "it", "nl", "no", "se", "br", "ar", "ru", "sa", "za",
    ]

    package let choices: [String]
    private let provider: any NewsProvider

    init(homeCountry: String, provider: any NewsProvider) {
        choices = [homeCountry] + Self.countries.filter { $0 != homeCountry }
        self.provider = provider
    }

    package var service: Service { provider.service }

    package func searchesWithin(_ country: String) -> Bool { true }

    package func fetch(_ request: ListRequest<String>, page: Int, freshness: Freshness) -> Answers<Page<Source>> {
        provider.sources(country: request.choice, freshness: freshness)
    }

    package func searchableText(of source: Source) -> String { source.name }
}

extension Services {
    package func sources(country: String? = nil, query: String = "") -> ListModel<SourceList> {
        let list = SourceList(homeCountry: region.country, provider: newsProvider)
        return ListModel(list, choice: country ?? region.country, query: query, scheduler: scheduler)
    }
}
