import Feeds
import Providers
import Reactive

/// The Weather tab: the picker and the search, and the forecast for the chosen place.
@MainActor
package final class WeatherViewModel: ObservableObject {
    package let list: ListViewModel<PlaceSearch>
    @Published package private(set) var forecast: DetailViewModel<Forecast>?

    private let services: Services
    private var opening: AnyCancellable?

    init(services: Services) {
        self.services = services
        list = ListViewModel(PlaceSearch(services: services), choice: nil, scheduler: services.scheduler)
        list.$choice.map { $0.map(services.forecasts.model) }.assign(to: &$forecast)
        opening = services.places.$items.compactMap { $0?.last }.first().sink { [list] first in
            if list.choice == nil { list.choice = first }
        }
    }

    /// The first place that the user chooses is saved for them.
    package func show(_ place: Place) {
        let saved = services.places.items
        list.choose(saved?.first { $0.id == place.id } ?? place)
        if saved?.isEmpty == true { services.toggleSaved(place) }
    }

    /// Emits if no place is saved and none could be searched for, unless the user has begun to type by then.
    var stranded: AnyPublisher<ServiceError, Never> {
        services.places.$items.compactMap { $0 }
            .first()
            .filter(\.isEmpty)
            .flatMap { [services] _ in services.geocoder.probe().results() }
            .compactMap { [list] result in
                guard case .failure(let error) = result, list.query.isEmpty, list.choice == nil else { return nil }
                return error.kind == .offline ? error : nil
            }
    }
}
