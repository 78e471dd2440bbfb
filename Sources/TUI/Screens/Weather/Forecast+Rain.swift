import FoundationEssentials
import Providers

extension Forecast {
    /// What falls in the day after `startTime`, as in "Rain from 14:00 · total 3.2 mm", or nil when too little is known to
    /// say.
    func rainOutlook(from startTime: Date, units: Units) -> String? {
        let quarter = Self.hour / 4
        let moments = stride(from: 0, to: Self.day, by: quarter).map { startTime + $0 }
        let rates = moments.map(precipitationRate)
        guard let start = rates.firstIndex(where: { $0 ?? 0 > 0 }), let step = step(covering: moments[start]) else {
            return rates.contains(nil) ? nil : "Dry"
        }
        let total = rates.compactMap { $0 }.reduce(0, +) * quarter / Self.hour
        let onset = step.date - stepLength
        let day = weekday(onset) == weekday(startTime) ? "" : weekday(onset) + " "
        let timing = start == 0 ? "now" : "from \(day)\(clock(onset))"
        return "\(step.sky?.isSnow == true ? "Snow" : "Rain") \(timing) · total \(units.amount(total))"
    }
}
