import Feeds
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

    /// Even the shelf is left unread until the first frame is out, and with no place saved nothing else is done.
    func start(services: Services) {
        Just(()).delay(for: .milliseconds(100), scheduler: services.scheduler)
            .flatMap { [weak services] in services.map(Self.contents) ?? Empty().eraseToAnyPublisher() }
            .assign(to: &$content)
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
