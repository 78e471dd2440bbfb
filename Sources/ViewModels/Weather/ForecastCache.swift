import Providers
import Reactive

/// The forecasts in view. The tab and the tab bar share one when they show the same place, and so ask once.
@MainActor
final class ForecastCache {
    private struct Held {
        weak var forecast: ForecastViewModel?
    }

    private let keys: APIKeyStore
    private let make: (Place) -> ForecastViewModel
    private var held: [Place.ID: Held] = [:]
    private var apiKey: String?

    init(keys: APIKeyStore, make: @escaping (Place) -> ForecastViewModel) {
        self.keys = keys
        self.make = make
    }

    /// Fires when forecasts should be asked for again, because they now come from another provider.
    var providerChanges: AnyPublisher<Void, Never> {
        keys.replacements.filter { $0 == .openWeatherMap }.map { _ in }
    }

    func forecast(for place: Place) -> ForecastViewModel {
        let isSameProvider = apiKey == keys[.openWeatherMap]
        apiKey = keys[.openWeatherMap]
        held = held.filter { isSameProvider && $0.value.forecast != nil }

        let forecast = held[place.id]?.forecast ?? make(place)
        held[place.id] = Held(forecast: forecast)
        return forecast
    }
}
