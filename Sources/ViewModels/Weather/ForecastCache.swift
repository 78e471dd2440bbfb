import Providers
import Reactive

/// The forecasts in view. The tab and the tab bar share one when they show the same place, and so ask once.
@MainActor
final class ForecastCache {
    private struct WeakForecast {
        weak var forecast: ForecastViewModel?
    }

    private let apiKeys: APIKeyStore
    private let make: (Place) -> ForecastViewModel
    private var forecasts: [Place.ID: WeakForecast] = [:]
    private var apiKey: String?

    init(apiKeys: APIKeyStore, make: @escaping (Place) -> ForecastViewModel) {
        self.apiKeys = apiKeys
        self.make = make
    }

    /// Fires when forecasts should be asked for again, because they now come from another provider.
    var providerChanges: AnyPublisher<Void, Never> {
        apiKeys.replacements.filter { $0 == .openWeatherMap }.map { _ in }
    }

    func forecast(for place: Place) -> ForecastViewModel {
        let isSameProvider = apiKey == apiKeys[.openWeatherMap]
        apiKey = apiKeys[.openWeatherMap]
        forecasts = forecasts.filter { isSameProvider && $0.value.forecast != nil }

        let forecast = forecasts[place.id]?.forecast ?? make(place)
        forecasts[place.id] = WeakForecast(forecast: forecast)
        return forecast
    }
}
