import Feeds
import Library
import Providers
import Reactive

extension Shelf<Place> {
    static var places: Shelf { Shelf("places") }
}

extension Services {
    package var weatherProvider: any WeatherProvider {
        guard let key = keys[.openWeatherMap] else { return OpenMeteo(client: client) }
        return OpenWeatherMap(key: key, client: client)
    }

    var geocoder: Geocoder { Geocoder(region: region, client: client) }

    /// In the order that they were saved.
    var savedPlaces: [Place] { places.items?.reversed() ?? [] }

    package func toggleSaved(_ place: Place) {
        places.toggle(place, kept: "Saved \(place.name)", dropped: "Removed \(place.name)")
    }

    /// Saves places without a word, for the sample to start with.
    package func startWith(_ places: [Place]) {
        for place in places { edits.run(library.setKept(true, place, on: .places)) }
    }
}
