import Feeds
import FoundationEssentials
import Reactive

extension Service {
    package static let openWeatherMap: Service = Service(
        name: "OpenWeatherMap", credit: "Weather by OpenWeather",
        notice: "Weather data provided by OpenWeather, https://openweathermap.org.",
        apiKey: APIKeyInfo(variable: "OPENWEATHER_API_KEY", signUpPage: "https://home.openweathermap.org/api_keys"))
}

/// Forecasts from OpenWeatherMap's free plan: the present, and five days in steps of three hours.
package struct OpenWeatherMap: WeatherProvider {
    private struct Fault: Decodable {
        let message: String
    }

    package let service: Service = .openWeatherMap
    private let client: ServiceClient
    private let profile: ServiceProfile

    package init(key: String?, client: ServiceClient) {
        self.client = client
        profile = ServiceProfile(.openWeatherMap, credential: Credential(key: key, in: .query("appid"))) { response in
            guard response.status != 200 else { return nil }
            let fault = try? JSONDecoder().decode(Fault.self, from: response.body)
            return ServiceError(status: response.status, service: .openWeatherMap, message: fault?.message)
        }
    }

    package func forecast(for place: Place, freshness: Freshness) -> Answers<Forecast> {
        let present = answers(OpenWeatherMapReport.self, at: "weather", for: place, freshness: freshness)
        let outlook = answers(OpenWeatherMapOutlook.self, at: "forecast", for: place, freshness: freshness)
        return Deferred {
            // A failure waits for the end, or one half could fail before the other's cached answer is out.
            var ending: Answers<Forecast> = Empty().eraseToAnyPublisher()
            @MainActor func postpone<Value>(_ error: ServiceError) -> Empty<Value, ServiceError> {
                ending = Fail(error: error).eraseToAnyPublisher()
                return Empty()
            }
            return present.catch { postpone($0) }
                .combineLatest(outlook.catch { postpone($0) })
                .map { Answer($1.value.forecast(after: $0.value), date: min($0.date, $1.date)) }
                .append(Deferred { ending })
        }
        .eraseToAnyPublisher()
    }

    private func answers<Body: Decodable & Sendable>(
        _ body: Body.Type, at path: String, for place: Place, freshness: Freshness
    ) -> Answers<Body> {
        let address = WebAddress(
            host: "api.openweathermap.org", path: "/data/2.5/" + path,
            query: ["lat": String(place.latitude), "lon": String(place.longitude), "units": "metric"])
        let endpoint = Endpoint(address, lifetime: Forecast.lifetime, json: body) { $0 }
        return client.answers(to: endpoint, from: profile, freshness: freshness)
    }
}
