import FoundationEssentials
import Providers

/// A day's steps as the rows of a table. A column that the service gives nothing for is left out, and so are the least
/// needed ones where room is short.
struct HourTable {
    private struct Column {
        var title: String
        var cells: [Line?]
        var isTrailing: Bool = false

        var isEmpty: Bool { cells.allSatisfy { $0 == nil } }
        var width: Int { cells.compactMap { $0?.width }.reduce(title.columns, max) }

        func fitting(_ cell: Line) -> Line { isTrailing ? cell.alignedRight(in: width) : cell.padded(to: width) }
    }

    /// The titles of the columns that are shown only if there is room, the most wanted first.
    private static let optional: [String] = ["Sky", "UV", "Chance", "Gusts"]
    private static let scaleWidths: ClosedRange<Int> = 8...40

    let header: Line
    let rows: [Line]

    init(hours: [Forecast.Step], forecast: Forecast, units: Units, now: Date, width: Int) {
        let all = Self.columns(of: hours, forecast: forecast, units: units, now: now).filter { !$0.isEmpty }
        let gap = width >= 100 ? 3 : 2
        var columns = all
        var spare = all.filter { !Self.optional.contains($0.title) }.reduce(width + gap) { $0 - $1.width - gap }
        for column in Self.optional.compactMap({ title in all.first { $0.title == title } }) {
            if column.width + gap <= spare {
                spare -= column.width + gap
            } else {
                columns.removeAll { $0.title == column.title }
            }
        }
        let scaleWidth = columns.count == all.count ? min(spare - gap, Self.scaleWidths.upperBound) : 0
        if Self.scaleWidths.contains(scaleWidth), let index = columns.firstIndex(where: { $0.title == "Temp" }) {
            columns.insert(Self.scale(of: hours, width: scaleWidth), at: index + 1)
        }

        let separator = Line().padded(to: gap)
        header = columns.map { $0.fitting(Line($0.title, style: .dim)) }.joined(by: separator)
        let cells = columns.map { column in column.cells.map { column.fitting($0 ?? Line("–", style: .dim)) } }
        rows = hours.indices.map { row in cells.map { $0[row] }.joined(by: separator) }
    }

    private static func columns(of hours: [Forecast.Step], forecast: Forecast, units: Units, now: Date) -> [Column] {
        let present = hours.last { $0.date <= now && now < $0.date + forecast.stepLength }?.date
        let times = hours.map { hour in
            let clock = forecast.clock(hour.date)
            if hour.date == present { return Line("\(clock) now", style: .strongAccent) }
            return Line(clock, style: hour.date < now ? .dim : .plain)
        }
        return [
            Column(title: "Time", cells: times),
            Column(title: "Temp", cells: hours.map { $0.temperature.map(units.label) }, isTrailing: true),
            Column(title: "Sky", cells: hours.map { $0.sky.map { Line($0.title) } }),
            Column(title: "Rain", cells: hours.map { rain(in: $0, units: units) }, isTrailing: true),
            Column(title: "Chance", cells: hours.map(chance), isTrailing: true),
            Column(title: "Wind", cells: hours.map { wind($0.wind, units: units) }),
            Column(title: "Gusts", cells: hours.map { gusts($0.wind, units: units) }, isTrailing: true),
            Column(title: "UV", cells: hours.map { $0.uvIndex.map(Line.init(uvIndex:)) }),
        ]
    }

    private static func rain(in hour: Forecast.Step, units: Units) -> Line? {
        hour.precipitation.map { $0 > 0 ? Line(units.amount($0), style: .rain) : Line("dry", style: .dim) }
    }

    private static func chance(in hour: Forecast.Step) -> Line? {
        hour.chance.map { Line($0.percent, style: $0 < 50 ? .dim : .plain) }
    }

    private static func wind(_ wind: Forecast.Wind, units: Units) -> Line? {
        guard let speed = wind.speed else { return nil }
        let isCalm = units.wholeSpeed(speed) == 0
        let arrow = isCalm ? nil : wind.bearing.map { CompassPoint($0).arrow }
        let padding = units.wholeSpeed(speed) < 10 && !isCalm ? " " : ""
        return Line("\(arrow ?? " ") \(padding)\(units.wind(speed: speed, bearing: wind.bearing))")
    }

    private static func gusts(_ wind: Forecast.Wind, units: Units) -> Line? {
        wind.gusts.map { Line(String(units.wholeSpeed($0)), style: .dim) }
    }

    /// Each temperature as a bar, so that the column shows the shape of the day.
    private static func scale(of hours: [Forecast.Step], width: Int) -> Column {
        let scale = TemperatureScale(covering: hours.compactMap(\.temperature), steps: width)
        let bars = hours.map { hour -> Line? in
            guard let scale, let temperature = hour.temperature else { return Line() }
            let bar = String(repeating: "━", count: scale.step(of: temperature) + 1)
            return Line(bar, style: .temperature(temperature))
        }
        return Column(title: "", cells: bars)
    }
}
