import Feeds
import FoundationEssentials
import Providers

/// The places and their weather, as Open-Meteo's two hosts serve them.
struct SampleOpenMeteo: SampleService {
    static let host: String = "api.open-meteo.com"
    static let geocodingHost: String = "geocoding-api.open-meteo.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        switch path {
        case "/v1/search":
            let search = SampleSearch(query["name"] ?? "")
            let samples = SamplePlace.all.filter { search.matches($0.place.fullName) }
            return SampleDocument(json: samples.isEmpty ? [:] : ["results": samples.map { row(for: $0.place) }])
        case "/v1/forecast":
            let sample = SamplePlace.all.first { String($0.place.latitude) == query["latitude"] }
            return sample.flatMap { SampleDocument(json: forecast(for: $0)) }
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

    private func forecast(for sample: SamplePlace) -> JSONObject {
        let present = now.timeIntervalSince1970 / 3600 + sample.utcOffsetInHours
        let midnights = (0..<7).map { ((present / 24).rounded(.down) + Double($0)) * 24 }
        return [
            "utc_offset_seconds": sample.utcOffsetInHours * 3600, "current": current(in: sample, atHour: present),
            "hourly": hourly(in: sample, hours: midnights.flatMap(hours(from:))),
            "daily": daily(in: sample, midnights: midnights),
        ]
    }

    private func current(in sample: SamplePlace, atHour hour: Double) -> JSONObject {
        let weather = sample.weather(atHour: hour)
        let wind = weather.windSpeed
        return [
            "time": time(hour), "temperature_2m": weather.temperature, "weather_code": weather.wmoCode,
            "apparent_temperature": (weather.temperature - wind / 8).tenths, "wind_speed_10m": wind,
            "wind_direction_10m": weather.windBearing, "relative_humidity_2m": (55 + weather.chance * 0.4).rounded(),
        ]
    }

    private func hourly(in sample: SamplePlace, hours: [Double]) -> JSONObject {
        let weather = hours.map(sample.weather)
        return [
            "time": hours.map(time), "temperature_2m": weather.map(\.temperature),
            "precipitation": weather.map(\.precipitation), "precipitation_probability": weather.map(\.chance),
            "weather_code": weather.map(\.wmoCode), "wind_speed_10m": weather.map(\.windSpeed),
            "wind_direction_10m": weather.map(\.windBearing),
            "wind_gusts_10m": weather.map { ($0.windSpeed * 1.7).tenths }, "uv_index": weather.map(\.uvIndex),
        ]
    }

    private func daily(in sample: SamplePlace, midnights: [Double]) -> JSONObject {
        let days = midnights.map { hours(from: $0).map(sample.weather) }
        let sunrise = 5.7 + sample.place.latitude / 45
        var table: JSONObject = ["time": midnights.map { String(time($0).prefix(10)) }]
        table["temperature_2m_min"] = days.map { $0.map(\.temperature).min() }
        table["temperature_2m_max"] = days.map { $0.map(\.temperature).max() }
        table["weather_code"] = days.map { $0.map(\.wmoCode).max() }
        table["precipitation_sum"] = days.map { $0.map(\.precipitation).reduce(0, +).tenths }
        table["precipitation_probability_max"] = days.map { $0.map(\.chance).max() }
        table["uv_index_max"] = days.map { $0.map(\.uvIndex).max() }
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
