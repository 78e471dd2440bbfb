import Feeds
import Providers
import Reactive

/// Makes the report that the `weather` command prints.
@MainActor
package struct WeatherReporter {
    private typealias Lookup<Value> = AnyPublisher<Value, WeatherReport.Failure>

    let provider: any WeatherProvider
    let geocoder: Geocoder
    let places: PlaceStore
    let units: UnitsStore

    /// Reports on the saved place of that name, or else on the best match. With no name, that is the first saved place.
    package func report(for name: String?) -> AnyPublisher<WeatherReport, WeatherReport.Failure> {
        places.readSettled()
            .mapError { WeatherReport.Failure.service(ServiceError($0)) }
            .flatMap { findCandidates(for: name, saved: $0) }
            .flatMap { places -> Lookup<WeatherReport> in
                guard let place = places.first else {
                    return Fail(error: name.map { .noMatch($0) } ?? .noPlaceSaved).eraseToAnyPublisher()
                }
                return report(on: place, namesakes: places.dropFirst().filter { $0.name == place.name })
            }
    }

    private func findCandidates(for name: String?, saved: [Place]) -> Lookup<[Place]> {
        let known = saved.filter { place in
            name.map { [place.name.lowercased(), place.fullName.lowercased()].contains($0.lowercased()) } ?? true
        }
        guard let name, known.isEmpty else { return Just(known).setFailureType(to: WeatherReport.Failure.self) }
        // Places do not move, so a stored answer of any age will do.
        return geocoder.places(matching: name, freshness: .recent).first().map(\.value).mapError { .service($0) }
    }

    private func report(on place: Place, namesakes: [Place]) -> Lookup<WeatherReport> {
        units.read().flatMap { (units: Units) -> Lookup<WeatherReport> in
            var report: WeatherReport?
            return provider.forecast(for: place, freshness: .recent)
                .map { WeatherReport(place: place, namesakes: namesakes, answer: $0, units: units) }
                .handleEvents(receiveOutput: { report = $0 })
                .catch { error -> Lookup<WeatherReport> in
                    report?.error = error
                    guard let report else { return Fail(error: .service(error)).eraseToAnyPublisher() }
                    return Just(report).setFailureType(to: WeatherReport.Failure.self)
                }
                .reduce(WeatherReport?.none) { $1 }
                .compactMap { $0 }
        }
    }
}
