import Feeds
import Reactive
import Search

/// Finds places through Open-Meteo, whoever makes the forecast: it matches the beginning of a name, as searching while
/// one types needs, and OpenWeatherMap's geocoder does not say that it does.
@MainActor
package struct Geocoder {
    private static let lengthLimit: Int = 200
    private static let countryCodes: [String: String] = ["uk": "GB", "usa": "US"]

    package let service: Service = .openMeteo
    private let region: Region
    private let client: ServiceClient

    package init(region: Region, client: ServiceClient) {
        self.region = region
        self.client = client
    }

    /// Takes a name or a postcode, and after a comma a part of its district, region or country.
    package func places(matching text: String, freshness: Freshness) -> Answers<[Place]> {
        guard text.unicodeScalars.count <= Self.lengthLimit else {
            let message = "A place's name can have at most \(Self.lengthLimit) characters."
            return Fail(error: ServiceError(.refusedRequest, service: service, message: message)).eraseToAnyPublisher()
        }
        let parts = text.pieces(between: ",").compactMap(\.plainLine)
        guard let name = parts.first else { return client.answer([]) }
        guard parts.count > 1 else { return places(named: name, count: 20, freshness: freshness) }

        // Only the service knows codes such as TX, but it takes no qualifier that is half typed.
        let qualifier = parts.dropFirst().joined(separator: " ")
        if let code = Self.countryCodes[qualifier.lowercased()] ?? (qualifier.count == 2 ? qualifier : nil) {
            return places(named: "\(name), \(code)", count: 20, freshness: freshness)
        }
        let search = SearchText(qualifier)
        return places(named: name, count: 100, freshness: freshness).mapValue { places in
            places.filter { search.matches($0.surroundings.joined(separator: " ")) }
        }
    }

    /// Asks a question with an empty answer, and fails as a search would.
    package func probe() -> Answers<Void> {
        let endpoint = Endpoint(address(name: "a", count: 1), lifetime: nil) { _ in }
        return client.answers(to: endpoint, from: .openMeteo, freshness: .latest)
    }

    private func places(named name: String, count: Int, freshness: Freshness) -> Answers<[Place]> {
        let endpoint = Endpoint(address(name: name, count: count), lifetime: .days(30), json: OpenMeteoPlaces.self) {
            $0.places
        }
        return client.answers(to: endpoint, from: .openMeteo, freshness: freshness)
    }

    private func address(name: String, count: Int) -> WebAddress {
        WebAddress(
            host: "geocoding-api.open-meteo.com", path: "/v1/search",
            query: ["name": name, "count": String(count), "language": region.language])
    }
}
