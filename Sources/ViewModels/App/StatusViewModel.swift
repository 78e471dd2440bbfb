import Feeds
import Providers
import Reactive

/// The first saved place's weather, for the tab bar.
@MainActor
package final class WeatherNote: ObservableObject {
    package struct Content {
        package var place: Place
        package var forecast: Forecast
        package var units: Units
    }

    @Published package private(set) var content: Content?

    /// With no place saved, this only reads the shelf.
    func start(services: Services) {
        Self.contents(from: services).assign(to: &$content)
    }

    private static func contents(from services: Services) -> AnyPublisher<Content?, Never> {
        services.places.$items.map { $0?.last }
            .removeDuplicates()
            .combineLatest(services.keys.replacements.filter { $0 == .openWeatherMap }.prepend(.openWeatherMap))
            .map { [weak services] place, _ in
                guard let place, let services else { return Just(Content?.none).eraseToAnyPublisher() }
                return contents(for: place, from: services)
            }
            .switchToLatest()
    }

    private static func contents(for place: Place, from services: Services) -> AnyPublisher<Content?, Never> {
        let model = services.forecasts.model(for: place)
        return model.$answer.combineLatest(services.units.$current).map { answer, units in
            // A published property does not keep its owner, which does the polling.
            withExtendedLifetime(model) { answer.map { Content(place: place, forecast: $0.value, units: units) } }
        }
    }
}
