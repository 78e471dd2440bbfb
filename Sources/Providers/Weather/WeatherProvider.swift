import Feeds

/// Where forecasts come from.
@MainActor
package protocol WeatherProvider {
    var service: Service { get }

    func forecast(for place: Place, freshness: Freshness) -> Answers<Forecast>
}

/// An answer that has the right shape and no weather in it.
struct EmptyForecast: Error {}

extension Forecast {
    /// How long a forecast stays fresh. OpenWeatherMap asks for no more than one request for a place in this time, and
    /// neither service changes sooner.
    static let lifetime: Duration = .minutes(10)
}
