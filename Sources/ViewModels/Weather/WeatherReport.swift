import Feeds
import Providers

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
    /// Why a stored answer is reported in place of a fresh one.
    package var error: ServiceError?
}
