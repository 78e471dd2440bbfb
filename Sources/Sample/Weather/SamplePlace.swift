import Glibc
import Providers

/// An invented place and its climate.
struct SamplePlace {
    let place: Place
    let utcOffsetInHours: Double
    /// The mean temperature, in °C.
    let meanTemperature: Double
    /// How many degrees afternoon and dawn are from the mean.
    let dailySwing: Double
    /// How wet the climate is, from 0, for a desert, to 1.
    let wetness: Double

    static let all: [SamplePlace] = [
        SamplePlace(
            place: Place(
                name: "Port Lantern", district: "Harbourside", region: "Westmarch", country: "Averland",
                latitude: 54.2, longitude: -12.4),
            utcOffsetInHours: 0, meanTemperature: 10, dailySwing: 4, wetness: 0.46),
        SamplePlace(
            place: Place(
                name: "Santa Brisa", region: "Costa Lenta", country: "Meridia", latitude: 24.5, longitude: -61),
            utcOffsetInHours: -4, meanTemperature: 27, dailySwing: 6, wetness: 0.15),
        SamplePlace(
            place: Place(name: "Kältevik", region: "Norrmark", country: "Isenland", latitude: 71, longitude: 5),
            utcOffsetInHours: 1, meanTemperature: -9, dailySwing: 3, wetness: 0.38),
        SamplePlace(
            place: Place(
                name: "Upper Dimmock", district: "Dimmock Vale", region: "Eastmarch", country: "Averland",
                latitude: 53.1, longitude: -11.2),
            utcOffsetInHours: 0, meanTemperature: 8, dailySwing: 5, wetness: 0.4),
        SamplePlace(
            place: Place(name: "Port Lantern", region: "Outer Keys", country: "Meridia", latitude: 21, longitude: -58),
            utcOffsetInHours: -4, meanTemperature: 25, dailySwing: 3, wetness: 0.45),
        SamplePlace(
            place: Place(name: "Chandrapet", region: "Monsoon Coast", country: "Suvarna", latitude: 9, longitude: 86),
            utcOffsetInHours: 5.5, meanTemperature: 29, dailySwing: 4, wetness: 0.85),
    ]

    struct Hour {
        let temperature: Double
        let precipitation: Double
        let chance: Double
        let wmoCode: Int
        let windSpeed: Double
        let windBearing: Double
        let uvIndex: Double
    }

    /// The weather at an hour of the place's clock, counted from 1970. Waves of unrelated lengths stand in for fronts,
    /// so that no two days are alike and one hour always has the same weather.
    func weather(atHour hour: Double) -> Hour {
        func wave(_ length: Double) -> Double { sin((hour / length + place.latitude) * 2 * .pi) }

        let cloud = wetness + 0.24 * wave(19) + 0.3 * wave(83)
        let precipitation = max(0, cloud - 0.68) * 9
        let afternoon = cos((hour - 15) / 24 * 2 * .pi)
        let temperature = meanTemperature + dailySwing * afternoon + 3 * wave(131) - precipitation / 3
        let code =
            switch (precipitation, cloud) {
            case (2.5..., _): temperature < 0 ? 73 : 63
            case (0.05..., _): temperature < 0 ? 71 : 61
            case (_, 0.55...): 3
            case (_, 0.35...): 2
            default: cloud > 0.2 ? 1 : 0
            }
        let chance = min(100, max(0, cloud - 0.5) * 190).rounded()
        let sunHeight = max(0, cos((hour - 12.2) / 24 * 2 * .pi) - place.latitude / 300)
        let uvIndex = 12 * pow(cos(place.latitude / 180 * .pi) * sunHeight, 1.5) * (1 - 0.6 * min(1, max(0, cloud)))
        return Hour(
            temperature: temperature.tenths, precipitation: precipitation.tenths,
            chance: chance, wmoCode: code,
            windSpeed: (11 + chance / 5 + 4 * afternoon + 5 * wave(53)).tenths,
            windBearing: (220 + 90 * wave(67)).rounded(), uvIndex: uvIndex.tenths)
    }
}

extension Place {
    /// The places that the sample starts with.
    package static let sample: [Place] = SamplePlace.all.prefix(3).map(\.place)
}

extension Double {
    var tenths: Double { (self * 10).rounded() / 10 }
}
