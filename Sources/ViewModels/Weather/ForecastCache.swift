import Feeds
import Providers
import Reactive

/// The forecasts in view. The tab and the tab bar share one when they show the same place, and so ask once.
@MainActor
final class ForecastCache {
    private struct Entry {
        let place: Place
        let key: String?
        weak var model: DetailViewModel<Forecast>?
    }

    private unowned let services: Services
    private var entries: [Entry] = []

    init(services: Services) {
        self.services = services
    }

    /// It is polled for as long as someone holds it.
    func model(for place: Place) -> DetailViewModel<Forecast> {
        let key = services.keys[.openWeatherMap]
        entries.removeAll { $0.model == nil }
        if let model = entries.first(where: { $0.place.id == place.id && $0.key == key })?.model { return model }

        let provider = services.weatherProvider
        let interval = services.isOffline ? nil : services.intervals.weather
        let model = DetailViewModel(pollingEvery: interval, scheduler: services.scheduler) {
            provider.forecast(for: place, freshness: $0)
        }
        entries.append(Entry(place: place, key: key, model: model))
        return model
    }
}
