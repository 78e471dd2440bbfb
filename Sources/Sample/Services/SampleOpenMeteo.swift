import Feeds
import FoundationEssentials
import Providers

/// The places and their weather, as Open-Meteo's two hosts serve them.
struct SampleOpenMeteo: SampleService {
    static let host: String = "api.open-meteo.com"
    static let geocodingHost: String = "geocoding-api.open-meteo.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        switch path {
        case "/v1/search":
            let search = Search(query["name"] ?? "")
            let towns = SamplePlace.all.filter { search.matches($0.place.fullName) }
            return Document(json: towns.isEmpty ? [:] : ["results": towns.map { row(for: $0.place) }])
        case "/v1/forecast":
            let town = SamplePlace.all.first { String($0.place.latitude) == query["latitude"] }
            return town.flatMap { Document(json: forecast(for: $0)) }
        default:
            return nil
        }
    }

    private func row(for place: Place) -> JSONObject {
        [
            "name": place.name, "latitude": place.latitude, "longitude": place.longitude, "admin1": place.region,
            "admin2": place.district, "country": place.country,
        ]
    }

    private func forecast(for town: SamplePlace) -> JSONObject {
        let present = now.timeIntervalSince1970 / 3600 + town.utcOffsetInHours
        let midnights = (0..<7).map { ((present / 24).rounded(.down) + Double($0)) * 24 }
        return [
            "utc_offset_seconds": town.utcOffsetInHours * 3600, "current": current(in: town, atHour: present),
            "hourly": hourly(in: town, hours: midnights.flatMap(hours(from:))),
            "daily": daily(in: town, midnights: midnights),
        ]
    }

    private func current(in town: SamplePlace, atHour hour: Double) -> JSONObject {
        let weather = town.weather(atHour: hour)
        let wind = 6 + weather.chance / 5
        return [
            "time": time(hour), "temperature_2m": weather.temperature, "weather_code": weather.wmoCode,
            "apparent_temperature": (weather.temperature - wind / 8).tenths, "wind_speed_10m": wind.tenths,
            "wind_direction_10m": 200 + weather.chance, "relative_humidity_2m": (55 + weather.chance * 0.4).rounded(),
        ]
    }

    private func hourly(in town: SamplePlace, hours: [Double]) -> JSONObject {
        let weather = hours.map(town.weather)
        return [
            "time": hours.map(time), "temperature_2m": weather.map(\.temperature),
            "precipitation": weather.map(\.precipitation), "precipitation_probability": weather.map(\.chance),
            "weather_code": weather.map(\.wmoCode),
        ]
    }

    private func daily(in town: SamplePlace, midnights: [Double]) -> JSONObject {
        let days = midnights.map { hours(from: $0).map(town.weather) }
        let sunrise = 5.7 + town.place.latitude / 45
        var table: JSONObject = ["time": midnights.map { String(time($0).prefix(10)) }]
        table["temperature_2m_min"] = days.map { $0.map(\.temperature).min() }
        table["temperature_2m_max"] = days.map { $0.map(\.temperature).max() }
        table["weather_code"] = days.map { $0.map(\.wmoCode).max() }
        table["precipitation_sum"] = days.map { $0.map(\.precipitation).reduce(0, +).tenths }
        table["precipitation_probability_max"] = days.map { $0.map(\.chance).max() }
        table["sunrise"] = midnights.map { time($0 + sunrise) }
        table["sunset"] = midnights.map { time($0 + 24.4 - sunrise) }
        return table
    }

    private func hours(from midnight: Double) -> [Double] {
        (0..<24).map { midnight + Double($0) }
    }

    /// An hour as Open-Meteo writes it, such as "2026-03-05T21:00".
    private func time(_ hour: Double) -> String {
        String(Date(timeIntervalSince1970: (hour * 3600).rounded()).iso8601.prefix(16))
    }
}
