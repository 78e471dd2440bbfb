import Feeds
import FoundationEssentials
import Providers

extension Units {
    var temperatureSymbol: String { self == .metric ? "°C" : "°F" }

    /// This rounds through `Int`, which has no negative zero.
    func wholeDegrees(_ celsius: Double) -> Int { Int(temperature(celsius).rounded()) }

    /// A temperature, as in "7°".
    func degrees(_ celsius: Double) -> String { "\(wholeDegrees(celsius))°" }

    /// A temperature in the hue of its warmth.
    func label(_ celsius: Double) -> Line { Line(degrees(celsius), style: .temperature(celsius)) }

    /// The wind's speed and direction, as in "14 km/h SW".
    func wind(of reading: Forecast.Reading) -> String? {
        reading.windSpeed.map { wind(speed: $0, bearing: reading.windBearing) }
    }

    func wind(speed: Double, bearing: Double?) -> String {
        guard wholeSpeed(speed) > 0 else { return "calm" }
        return speedLabel(speed) + (bearing.map { " " + CompassPoint($0).name } ?? "")
    }

    func wholeSpeed(_ kilometresAnHour: Double) -> Int { Int(speed(kilometresAnHour).rounded()) }

    /// A speed, as in "14 km/h".
    func speedLabel(_ kilometresAnHour: Double) -> String {
        "\(wholeSpeed(kilometresAnHour)) \(self == .metric ? "km/h" : "mph")"
    }

    /// An amount of rain or snow, as in "0.4 mm", "12 mm" or "0.05 in". What would round to nothing is a trace.
    func amount(_ millimetres: Double) -> String {
        let (places, symbol) = self == .metric ? (1, "mm") : (2, "in")
        let scale = self == .metric ? 10 : 100
        let (whole, fraction) = Int((depth(millimetres) * Double(scale)).rounded())
            .quotientAndRemainder(dividingBy: scale)
        if whole >= 10 { return "\(Int(depth(millimetres).rounded())) \(symbol)" }
        return whole + fraction == 0 ? "trace" : "\(whole).\(fraction.padded(to: places)) \(symbol)"
    }
}

extension Forecast {
    /// The time of day in the place's own time, as in "07:05".
    func clock(_ date: Date) -> String {
        let time = localTime(date)
        return "\(time.hour.padded(to: 2)):\(time.minute.padded(to: 2))"
    }

    func weekday(_ date: Date) -> String {
        ["Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"][localTime(date).weekday - 1]
    }

    /// "Today", or the day of the week.
    func name(of day: Day, at now: Date) -> String {
        day.contains(now) ? "Today" : weekday(day.start)
    }

    /// The day in the place's own calendar, as in "Friday 25 December".
    func longDate(of day: Day) -> String {
        LocalTime(day.start, utcOffset: utcOffset).longDate
    }

    /// The weather in one line, as in "Leeds 7° rain". An old reading says how old it is.
    package func summary(for place: Place, units: Units, now: Date) -> String {
        let age = isStale(at: now) ? "(\(Age(of: current.date, at: now).short) ago)" : nil
        let parts = [place.name, current.temperature.map(units.degrees), current.sky?.rawValue, age]
        return parts.compactMap { $0 }.joined(separator: " ")
    }
}

/// One of the eight directions that a wind can be said to come from.
struct CompassPoint {
    private static let points: [(name: String, arrow: String)] = [
        ("N", "↓"), ("NE", "↙"), ("E", "←"), ("SE", "↖"), ("S", "↑"), ("SW", "↗"), ("W", "→"), ("NW", "↘"),
    ]

    let name: String
    /// The way that the wind blows.
    let arrow: String

    /// The bearing is from 0 to 360.
    init(_ bearing: Double) {
        (name, arrow) = Self.points[Int((bearing / 45).rounded()) % Self.points.count]
    }
}

extension Line {
    /// A UV index with the World Health Organization's word for it, as in "6 high".
    init(uvIndex: Double) {
        let index = Int(uvIndex.rounded())
        let (word, style): (String, Style) =
            switch index {
            case ...0: ("", .dim)
            case 1...2: (" low", .plain)
            case 3...5: (" moderate", Style(foreground: .yellow))
            case 6...7: (" high", Style(foreground: .orange))
            case 8...10: (" very high", Style(foreground: .red))
            default: (" extreme", Style(foreground: .purple))
            }
        self.init("\(index)\(word)", style: style)
    }
}

extension Sky {
    var title: String { rawValue.prefix(1).uppercased() + rawValue.dropFirst() }
}

extension Double {
    var percent: String { "\(Int(rounded()))%" }
}

extension Int {
    fileprivate func padded(to width: Int) -> String {
        String(repeating: "0", count: Swift.max(0, width - description.count)) + description
    }
}

extension Line {
    func alignedRight(in width: Int) -> Line {
        Line().padded(to: width - self.width) + self
    }
}
