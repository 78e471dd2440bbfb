import Feeds
import FoundationEssentials

/// The weather at one moment. OpenWeatherMap gives the present and each step of its forecast in this form.
struct OpenWeatherMapReport: Decodable {
    private struct Body: Decodable {
        struct Condition: Decodable {
            let id: Int
        }

        let dt: Double?
        @Lenient var main: Numbers?
        @Lenient var wind: Numbers?
        @Lenient var rain: Numbers?
        @Lenient var snow: Numbers?
        @Lenient var sys: Numbers?
        @Lenient var pop: Double?
        @Lenient var weather: [Condition]?
    }

    private typealias Numbers = [String: Lenient<Double>]

    let reading: Forecast.Reading
    let step: Forecast.Step
    let sunrise: Date?
    let sunset: Date?

    init(from decoder: any Decoder) throws {
        let body = try Body(from: decoder)
        guard let date = Self.date(body.dt) else { throw EmptyForecast() }
        reading = Forecast.Reading(
            date: date, temperature: Self.number("temp", in: body.main).checked(as: .temperature),
            feelsLike: Self.number("feels_like", in: body.main).checked(as: .temperature),
            sky: body.weather?.first.flatMap { Sky(conditionID: $0.id) },
            windSpeed: Self.number("speed", in: body.wind).map { $0 * 3.6 }.checked(as: .windSpeed),
            windBearing: Self.number("deg", in: body.wind).checked(as: .bearing),
            humidity: Self.number("humidity", in: body.main).checked(as: .percentage))

        // Rain and snow are stated only when they fall.
        let falls = [body.rain, body.snow].compactMap { $0 }.map { Self.number("3h", in: $0) }
        let total: Double? = falls.contains(nil) ? nil : falls.compactMap { $0 }.reduce(0, +)
        let gusts = Self.number("gust", in: body.wind).map { $0 * 3.6 }.checked(as: .windSpeed)
        step = Forecast.Step(
            date: date, temperature: reading.temperature, sky: reading.sky,
            precipitation: total.checked(as: .precipitation),
            chance: body.pop.map { $0 * 100 }.checked(as: .percentage),
            wind: Forecast.Wind(speed: reading.windSpeed, bearing: reading.windBearing, gusts: gusts))
        sunrise = Self.date(Self.number("sunrise", in: body.sys))
        sunset = Self.date(Self.number("sunset", in: body.sys))
    }

    private static func number(_ name: String, in numbers: Numbers?) -> Double? {
        numbers?[name]?.wrappedValue
    }

    private static func date(_ seconds: Double?) -> Date? {
        seconds.checked(as: .unixTime).map(Date.init(timeIntervalSince1970:))
    }
}

extension Sky {
    fileprivate init?(conditionID: Int) {
        switch conditionID {
        case 200..<300: self = .thunderstorm
        case 300..<400: self = .drizzle
        case 500: self = .lightRain
        case 502...504, 522: self = .heavyRain
        case 511: self = .freezingRain
        case 520..<600: self = .showers
        case 501..<520: self = .rain
        case 600, 620: self = .lightSnow
        case 602, 622: self = .heavySnow
        case 611...616: self = .sleet
        case 601..<700: self = .snow
        case 701, 741: self = .fog
        case 771: self = .squalls
        case 781: self = .tornado
        case 700..<800: self = .haze
        case 800: self = .clear
        case 801: self = .mostlyClear
        case 802: self = .partlyCloudy
        case 803: self = .cloudy
        case 804: self = .overcast
        default: return nil
        }
    }
}
