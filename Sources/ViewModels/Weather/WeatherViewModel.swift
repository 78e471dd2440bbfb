import Feeds
import Providers
import Reactive

/// The Weather tab: the saved places, the search for others, and the chosen place's forecast.
///
/// The picker sets `choice`, which is nil until there is a place, and the search field sets `query`. `fetch` looks for
/// places once typing pauses.
package final class WeatherViewModel: ListViewModel<Place?, Place> {
    // MARK: Outputs

    @Published package private(set) var forecast: ForecastViewModel?
    @Published package private(set) var days: ForecastDaysViewModel?
    /// This is nil until the saved places have been read.
    @Published private var savedIDs: Set<Place.ID>?

    package var hasReadSavedPlaces: Bool { savedIDs != nil }
    /// The place whose forecast stands in for the rows while nothing is searched for.
    package var shownPlace: Place? { search.isEmpty ? choice : nil }

    private let geocoder: Geocoder
    private let places: PlaceStore
    private var cancellables: Set<AnyCancellable> = []

    // MARK: Pipeline

    init(geocoder: Geocoder, places: PlaceStore, forecasts: ForecastCache, scheduler: any Scheduler) {
        self.geocoder = geocoder
        self.places = places
        super.init(
            choice: nil, among: places.oldestFirst.map { $0.map(Optional.some) }, query: "", storedChanges: Empty(),
            scheduler: scheduler)

        $choice.map { $0.map(forecasts.forecast) }.assign(to: &$forecast)
        $forecast.map { $0.map { ForecastDaysViewModel(of: $0, scheduler: scheduler) } }.assign(to: &$days)
        places.oldestFirst.map { Set($0.map(\.id)) }.assign(to: &$savedIDs)

        places.oldestFirst.compactMap(\.first)
            .first()
            .sink { [unowned self] first in
                if choice == nil { choice = first }
            }
            .store(in: &cancellables)
    }

    override func fetch(_ request: Request, page: Int, freshness: Freshness) -> Answers<Page<Place>> {
        guard !request.search.isEmpty else { return noAnswers() }
        return geocoder.places(matching: request.search.text, freshness: freshness).mapValue { Page(rows: $0) }
    }

    package override var credits: [Service] { [geocoder.service] }

    override func searchableText(of place: Place) -> String { place.fullName }

    override func appear() {
        places.startObserving()
    }

    /// The sample is needed if no place is saved and none could be searched for, unless the user has begun to type.
    override func needsSample() -> AnyPublisher<ServiceError, Never> {
        places.oldestFirst.first()
            .filter(\.isEmpty)
            .flatMap { [geocoder] _ in geocoder.probe().results() }
            .compactMap { [self] result in
                guard case .failure(let error) = result, query.isEmpty, choice == nil else { return nil }
                return error.isUnreachable ? error : nil
            }
    }

    package func isSaved(_ place: Place) -> Bool { savedIDs?.contains(place.id) == true }

    // MARK: Intents

    /// The first place that the user chooses is saved for them.
    package func show(_ place: Place) {
        choose(places.item(withID: place.id) ?? place)
        if savedIDs?.isEmpty == true, !places.contains(place) { places.toggle(place) }
    }

    package func toggleSaved(_ place: Place) {
        places.toggle(place)
    }
}
