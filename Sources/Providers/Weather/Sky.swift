/// The weather in a word or two, from the mildest to the most severe.
package enum Sky: String, CaseIterable, Comparable, Sendable {
    case clear
    case mostlyClear = "mostly clear"
    case partlyCloudy = "partly cloudy"
    case cloudy, overcast, haze, fog, drizzle
    case lightRain = "light rain"
    case showers, rain
    case heavyRain = "heavy rain"
    case sleet
    case freezingRain = "freezing rain"
    case lightSnow = "light snow"
    case snow
    case heavySnow = "heavy snow"
    case squalls, thunderstorm, tornado

    package var isSnow: Bool { (Sky.lightSnow ... .heavySnow).contains(self) }

    package static func < (left: Sky, right: Sky) -> Bool {
        allCases.prefix { $0 != right }.contains(left)
    }
}
