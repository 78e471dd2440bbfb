import Feeds
import FoundationEssentials

/// Open-Meteo's forecast, whose times are local and carry no offset.
struct OpenMeteoForecast: Decodable {
    private enum CodingKeys: String, CodingKey {
        case utcOffset = "utc_offset_seconds"
        case current, hourly, daily
    }

    static let currentVariables: String =
        "temperature_2m,apparent_temperature,relative_humidity_2m,weather_code,wind_speed_10m,wind_direction_10m"
    static let hourlyVariables: String =
        "temperature_2m,precipitation,precipitation_probability,weather_code,wind_speed_10m,wind_direction_10m,"
        + "wind_gusts_10m,uv_index"
    static let dailyVariables: String =
        "temperature_2m_min,temperature_2m_max,weather_code,precipitation_sum,precipitation_probability_max,"
        + "sunrise,sunset,uv_index_max"

    private let utcOffset: Double?
    private let current: OpenMeteoRow
    @Lenient private var hourly: OpenMeteoTable?
    @Lenient private var daily: OpenMeteoTable?

    func forecast() throws -> Forecast {
        guard let offset = utcOffset.checked(as: .utcOffset), let date = current.date("time", utcOffset: offset) else {
            throw EmptyForecast()
        }
        let reading = Forecast.Reading(
            date: date, temperature: current["temperature_2m", .temperature],
            feelsLike: current["apparent_temperature", .temperature], sky: current.sky,
            windSpeed: current["wind_speed_10m", .windSpeed], windBearing: current["wind_direction_10m", .bearing],
            humidity: current["relative_humidity_2m", .percentage])
        let steps = hourly?.rows.compactMap { step(in: $0, utcOffset: offset) } ?? []
        let days = daily?.rows.compactMap { day(in: $0, utcOffset: offset) } ?? []
        return Forecast(
            utcOffset: Int(offset), current: reading, stepLength: Forecast.hour,
            steps: steps.sorted { $0.date < $1.date }, days: days)
    }

    private func step(in row: OpenMeteoRow, utcOffset: Double) -> Forecast.Step? {
        guard let date = row.date("time", utcOffset: utcOffset) else { return nil }
        let wind = Forecast.Wind(
            speed: row["wind_speed_10m", .windSpeed], bearing: row["wind_direction_10m", .bearing],
            gusts: row["wind_gusts_10m", .windSpeed])
        return Forecast.Step(
            date: date, temperature: row["temperature_2m", .temperature], sky: row.sky,
            precipitation: row["precipitation", .precipitation], chance: row["precipitation_probability", .percentage],
            wind: wind, uvIndex: row["uv_index", .uvIndex])
    }

    private func day(in row: OpenMeteoRow, utcOffset: Double) -> Forecast.Day? {
        guard let start = row.date("time", utcOffset: utcOffset) else { return nil }
        var day = Forecast.Day(
            start: start, low: row["temperature_2m_min", .temperature], high: row["temperature_2m_max", .temperature],
            sky: row.sky, precipitation: row["precipitation_sum", .precipitation],
            chance: row["precipitation_probability_max", .percentage], uvIndex: row["uv_index_max", .uvIndex])
        let (sunrise, sunset) = (row.date("sunrise", utcOffset: utcOffset), row.date("sunset", utcOffset: utcOffset))
        // A polar day or night is given as midnight to midnight.
        if sunrise != start { (day.sunrise, day.sunset) = (sunrise, sunset) }
        return day
    }
}
