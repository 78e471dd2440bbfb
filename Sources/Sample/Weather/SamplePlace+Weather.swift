import Glibc

extension SamplePlace {
    struct Hour {
        let temperature: Double
        let precipitation: Double
        let chance: Double
        let wmoCode: Int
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
        return Hour(
            temperature: temperature.tenths, precipitation: precipitation.tenths,
            chance: min(100, max(0, cloud - 0.5) * 190).rounded(), wmoCode: code)
    }
}

extension Double {
    var tenths: Double { (self * 10).rounded() / 10 }
}
