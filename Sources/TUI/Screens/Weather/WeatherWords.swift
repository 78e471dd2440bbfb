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
        guard let speed = reading.windSpeed.map({ Int(speed($0).rounded()) }) else { return nil }
        guard speed > 0 else { return "calm" }
        let points = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"]
        let point = reading.windBearing.map { " " + points[Int(($0 / 45).rounded()) % points.count] }
        return "\(speed) \(self == .metric ? "km/h" : "mph")\(point ?? "")"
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

    /// The weather in one line, as in "Leeds 7° rain". An old reading says how old it is.
    package func summary(for place: Place, units: Units, now: Date) -> String {
        let age = isStale(at: now) ? "(\(Age(of: current.date, at: now).short) ago)" : nil
        let parts = [place.name, current.temperature.map(units.degrees), current.sky?.rawValue, age]
        return parts.compactMap { $0 }.joined(separator: " ")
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
