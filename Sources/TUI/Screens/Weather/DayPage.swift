import FoundationEssentials
import Providers

/// One day of a forecast: the day in brief, its chart if the window is tall enough, and the table of its hours.
struct DayPage: Equatable {
    struct Content {
        /// What stays in view above the rows, down to the table's header.
        var top: [Line]
        var rows: [Line]
    }

    private static let chartHeights: ClosedRange<Int> = 9...16

    let forecast: Forecast
    let day: Forecast.Day
    let hours: [Forecast.Step]
    let units: Units
    let now: Date
    let size: Size

    @MainActor
    var content: Content {
        var summary = Prose(width: size.width)
        summary.addDotted(heading)
        summary.addDotted(facts)
        var top = summary.rows.map(\.line)
        guard !hours.isEmpty else { return Content(top: top, rows: []) }

        let table = HourTable(hours: hours, forecast: forecast, units: units, now: now, width: size.width)
        let room = size.height - top.count - hours.count - 3
        if room >= Self.chartHeights.lowerBound {
            let chartSize = Size(width: size.width, height: min(room, Self.chartHeights.upperBound))
            top += [Line()] + HourChart(forecast: forecast, units: units, startTime: day.start, size: chartSize).lines
        }
        if size.height >= 16 { top.append(Line()) }
        // In a very short window the hours matter more than what is said of the day.
        return Content(top: top.prefix(max(0, size.height - 5)) + [table.header], rows: table.rows)
    }

    private var heading: [Line] {
        let range = [day.low, day.high].compactMap { $0.map(units.label) }.joined(by: Line(" to ", style: .dim))
        let rain = day.precipitation.map { amount in
            guard amount > 0 else { return Line("dry") }
            return Line(units.amount(amount), style: .rain) + Line(day.chance.map { ", \($0.percent)" } ?? "")
        }
        return [Line(forecast.longDate(of: day), style: .bold), Line(day.sky?.title ?? ""), range, rain ?? Line()]
    }

    private var facts: [Line] {
        let wind = forecast.strongestWind(on: day)
        let sun = [day.sunrise.map { "↑\(forecast.clock($0))" }, day.sunset.map { "↓\(forecast.clock($0))" }]
        let stepHours = Int(forecast.stepLength / Forecast.hour)
        return [
            fact("Wind up to", wind.speed.map { Line(units.wind(speed: $0, bearing: wind.bearing)) }),
            fact("Gusts", wind.gusts.map { Line(units.speedLabel($0)) }),
            fact("UV", forecast.highestUVIndex(on: day).map(Line.init(uvIndex:))),
            fact("Sun", sun.compactMap { $0.map { Line($0) } }.joined(by: Line(" "))),
            Line(stepHours > 1 ? "Every \(stepHours) hours" : "", style: .dim),
        ]
    }

    private func fact(_ label: String, _ value: Line?) -> Line {
        guard let value, value.width > 0 else { return Line() }
        return Line("\(label) ", style: .dim) + value
    }
}
