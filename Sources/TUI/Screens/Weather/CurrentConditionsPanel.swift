import FoundationEssentials
import Providers

/// The weather now: the temperature, large, over the other facts.
struct CurrentConditionsPanel {
    let forecast: Forecast
    let units: Units
    let now: Date

    func lines(isSpaced: Bool) -> [Line] {
        let reading = forecast.current
        let feelsLike = reading.feelsLike.map { "feels \(units.degrees($0))" }
        let summary = [reading.temperature.map(units.degrees), reading.sky?.title].compactMap { $0 }
        let heading = [Line(summary.joined(separator: " "), style: .bold)]
        let facts = [
            fact("Wind", units.wind(of: reading)), fact("Humidity", reading.humidity?.percent),
        ]
        let today = forecast.days(from: forecast.startTime(at: now)).first
        let (sunrise, sunset) = (today?.sunrise.map(forecast.clock), today?.sunset.map(forecast.clock))
        guard isSpaced else {
            let sun = [sunrise.map { "↑\($0)" }, sunset.map { "↓\($0)" }].compactMap { $0 }.joined(separator: " ")
            return figure(beside: feelsLike) + heading + facts + [fact("Sun", sun.isEmpty ? nil : sun)]
        }
        return figure(beside: feelsLike) + heading + [Line()] + facts + [
            fact("Sunrise", sunrise), fact("Sunset", sunset),
        ]
    }

    private func figure(beside remark: String?) -> [Line] {
        let reading = forecast.current
        let taken = "at \(forecast.weekday(reading.date)) \(forecast.clock(reading.date))"
        let remarks = [Line(remark ?? ""), Line(forecast.isStale(at: now) ? taken : "", style: .bold)]
        guard let temperature = reading.temperature else { return [Line()] + remarks }
        let style = Style.temperature(temperature)
        let notes = [Line(units.temperatureSymbol, style: style.adding(.bold))] + remarks
        let digits = BlockLetters.lines(of: String(units.wholeDegrees(temperature)), style: style)
        return zip(digits, notes).map { $0 + Line(" ") + $1 }
    }

    private func fact(_ label: String, _ value: String?) -> Line {
        Line(label, style: .dim).padded(to: 10) + (value.map { Line($0) } ?? Line("–", style: .dim))
    }
}
