import Feeds
import FoundationEssentials

extension Service {
    package static let openMeteo: Service = Service(
        name: "Open-Meteo", credit: "Weather by open-meteo.com",
        notice: "Weather data by https://open-meteo.com, under CC BY 4.0. Place names come from GeoNames.")
}

/// Forecasts from Open-Meteo, which needs no API key.
package struct OpenMeteo: WeatherProvider {
    package let service: Service = .openMeteo
    private let client: ServiceClient

    package init(client: ServiceClient) {
        self.client = client
    }

    package func forecast(for place: Place, freshness: Freshness) -> Answers<Forecast> {
        let address = WebAddress(
            host: "api.open-meteo.com", path: "/v1/forecast",
            query: [
                "latitude": String(place.latitude), "longitude": String(place.longitude), "timezone": "auto",
                "current": OpenMeteoForecast.currentVariables, "hourly": OpenMeteoForecast.hourlyVariables,
                "daily": OpenMeteoForecast.dailyVariables,
            ])
        let endpoint = Endpoint(address, lifetime: Forecast.lifetime, json: OpenMeteoForecast.self) {
            try $0.forecast()
        }
        return client.answers(to: endpoint, from: .openMeteo, freshness: freshness)
    }
}

extension ServiceProfile {
    private struct OpenMeteoFault: Decodable {
        let reason: String
    }

    static let openMeteo: ServiceProfile = ServiceProfile(.openMeteo) { response in
        guard response.status != 200 else { return nil }
        let fault = try? JSONDecoder().decode(OpenMeteoFault.self, from: response.body)
        return ServiceError(status: response.status, service: .openMeteo, message: fault?.reason)
    }
}
