import Feeds
import Library
import Providers
import Reactive

/// A place's forecast, for a command that prints it once.
package struct WeatherReport {
    package enum Failure: Error {
        case noPlaceSaved
        case noMatch(String)
        case service(ServiceError)
    }

    package var place: Place
    /// Other places of the same name, which may have been meant.
    package var namesakes: [Place]
    package var answer: Answer<Forecast>
    package var units: Units
    /// Why the answer is a stored one.
    package var error: ServiceError?
}

extension Services {
    private typealias Lookup<Value> = AnyPublisher<Value, WeatherReport.Failure>

    /// For a saved place of that name, or else the best match. With no name it is for the first saved place.
    package func weatherReport(for name: String?) -> AnyPublisher<WeatherReport, WeatherReport.Failure> {
        edits.settled
            .flatMap { self.library.items(on: .places) }
            .mapError { WeatherReport.Failure.service(ServiceError($0)) }
            .flatMap { self.candidates(for: name, saved: $0.reversed()) }
            .flatMap { places -> Lookup<WeatherReport> in
                guard let place = places.first else {
                    return Fail(error: name.map { .noMatch($0) } ?? .noPlaceSaved).eraseToAnyPublisher()
                }
                return self.report(on: place, namesakes: places.dropFirst().filter { $0.name == place.name })
            }
    }

    private func candidates(for name: String?, saved: [Place]) -> Lookup<[Place]> {
        let known = saved.filter { place in
            name.map { [place.name.lowercased(), place.fullName.lowercased()].contains($0.lowercased()) } ?? true
        }
        guard let name, known.isEmpty else { return Just(known).setFailureType(to: WeatherReport.Failure.self) }
        // Places do not move, so a stored answer of any age will do.
        return geocoder.places(matching: name, freshness: .recent).first().map(\.value).mapError { .service($0) }
    }

    private func report(on place: Place, namesakes: [Place]) -> Lookup<WeatherReport> {
        units.stored.flatMap { [weatherProvider] (units: Units) -> Lookup<WeatherReport> in
            var report: WeatherReport?
            return weatherProvider.forecast(for: place, freshness: .recent)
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
