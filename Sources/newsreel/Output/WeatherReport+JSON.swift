import Feeds
import FoundationEssentials
import Providers
import TUI
import ViewModels

extension WeatherReport {
    private var forecast: Forecast { answer.value }

    func json(credit: String, now: Date) -> JSONObject {
        let startTime = forecast.startTime(at: now)
        let steps = forecast.steps.filter { $0.date > startTime && $0.date <= startTime + Forecast.day }
        let location: JSONObject = [
            "name": place.name, "region": place.region, "country": place.country, "latitude": place.latitude,
            "longitude": place.longitude, "utc_offset": forecast.utcOffset,
        ]
        return [
            "place": location, "units": units.rawValue, "fetched": answer.date.iso8601, "credit": credit,
            "now": json(of: forecast.current), "hours": steps.map { json(of: $0) },
            "days": forecast.days(from: startTime).map { jsonWithHours(of: $0) },
        ]
    }

    /// The weather as Today gives it.
    func briefJSON(credit: String, now: Date) -> JSONObject {
        [
            "place": place.name, "units": units.rawValue, "credit": credit,
            "summary": forecast.outlook(for: place, units: units, now: now), "now": json(of: forecast.current),
            "day": forecast.days(from: now).first.map { json(of: $0) },
        ]
    }

    private func json(of reading: Forecast.Reading) -> JSONObject {
        [
            "date": reading.date.iso8601, "temperature": degrees(reading.temperature),
            "feels_like": degrees(reading.feelsLike), "conditions": reading.sky?.rawValue,
            "wind_speed": speed(reading.windSpeed), "wind_direction": reading.windBearing,
            "humidity": reading.humidity,
        ]
    }

    private func json(of step: Forecast.Step) -> JSONObject {
        [
            "date": step.date.iso8601, "temperature": degrees(step.temperature), "conditions": step.sky?.rawValue,
            "precipitation": rounded(step.precipitation.map(units.depth)), "chance": rounded(step.chance),
            "wind_speed": speed(step.wind.speed), "wind_direction": step.wind.bearing,
            "wind_gusts": speed(step.wind.gusts), "uv_index": rounded(step.uvIndex),
        ]
    }

    private func jsonWithHours(of day: Forecast.Day) -> JSONObject {
        json(of: day).adding("hours", JSONList(elements: forecast.steps(on: day).map { json(of: $0) }))
    }

    private func json(of day: Forecast.Day) -> JSONObject {
        let wind = forecast.strongestWind(on: day)
        let local = day.start + TimeInterval(forecast.utcOffset)
        return [
            "day": local.isoDay, "low": degrees(day.low), "high": degrees(day.high),
            "conditions": day.sky?.rawValue, "precipitation": rounded(day.precipitation.map(units.depth)),
            "chance": rounded(day.chance), "sunrise": day.sunrise?.iso8601, "sunset": day.sunset?.iso8601,
            "wind_speed": speed(wind.speed), "wind_direction": wind.bearing, "wind_gusts": speed(wind.gusts),
            "uv_index": rounded(forecast.highestUVIndex(on: day)),
        ]
    }

    private func degrees(_ celsius: Double?) -> Double? {
        rounded(celsius.map(units.temperature))
    }

    private func speed(_ kilometresAnHour: Double?) -> Double? {
        rounded(kilometresAnHour.map(units.speed))
    }

    private func rounded(_ value: Double?) -> Double? {
        value.map { ($0 * 100).rounded() / 100 }
    }
}
