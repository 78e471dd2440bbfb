import Feeds
import Providers
import Reactive

/// The saved places, as the picker's choices, and the search for others. The choice is nil until there is a place.
package struct PlaceSearch: ListSource {
    let services: Services

    package var choices: [Place?] { services.savedPlaces }

    package func services(behind request: ListRequest<Place?>) -> [Service] { [services.geocoder.service] }
    package func searchesWithin(_ choice: Place?) -> Bool { false }
    package func searchableText(of place: Place) -> String { place.fullName }

    package func fetch(_ request: ListRequest<Place?>, page: Int, freshness: Freshness) -> Answers<Page<Place>> {
        guard !request.search.isEmpty else { return nothingToFetch }
        return services.geocoder.places(matching: request.search.text, freshness: freshness)
            .map { Answer(Page(rows: $0.value), date: $0.date) }
    }
}
