import Feeds
import Providers
import Reactive

/// One place's forecast, which is polled for as long as someone holds it.
package final class ForecastViewModel: DetailViewModel<Forecast> {
    @Published package private(set) var units: Units

    package var forecast: Forecast? { answer?.value }
    package let credit: Service

    private let unitsStore: UnitsStore

    init(
        place: Place, provider: any WeatherProvider, units: UnitsStore, pollInterval: Duration?,
        scheduler: any Scheduler
    ) {
        self.units = units.current
        unitsStore = units
        credit = provider.service
        super.init { provider.forecast(for: place, freshness: $0) }

        startPolling(every: pollInterval, scheduler: scheduler)
        units.load()
        units.$current.assign(to: &$units)
    }

    package func switchUnits() {
        unitsStore.toggle()
    }
}
