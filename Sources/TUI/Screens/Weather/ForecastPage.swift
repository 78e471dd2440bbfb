import FoundationEssentials
import Providers

/// A whole forecast: the present beside the days, over the next 24 hours. In a narrow window they are stacked.
struct ForecastPage: Equatable {
    private static let narrowestSideBySide: Int = 72
    private static let chartHeights: ClosedRange<Int> = 7...36

    let forecast: Forecast
    let units: Units
    let now: Date
    let size: Size

    private var isSpaced: Bool { size.height >= 24 }
    private var isSideBySide: Bool { size.width >= Self.narrowestSideBySide }
    private var hasGapsBetweenDays: Bool { isSideBySide && size.height >= 36 }
    private var currentWidth: Int { size.width >= 100 ? 32 : 26 }

    /// Where each day's row is, counted from the top left of the page.
    var dayRows: [Rect] {
        let top = (isSpaced ? 1 : 0) + (isSideBySide ? 0 : current.count + 1)
        let left = isSideBySide ? currentWidth : 0
        return forecast.week(at: now).indices.map { index in
            Rect(x: left, y: top + index * (hasGapsBetweenDays ? 2 : 1), width: size.width - left, height: 1)
        }
    }

    var lines: [Line] {
        let gap = isSpaced ? [Line()] : []
        let top = gap + overview + [Line()] + [chartHeading]
        let room = size.height - top.count
        let height = min(max(room, Self.chartHeights.lowerBound), Self.chartHeights.upperBound)
        let chart = HourChart(
            forecast: forecast, units: units, startTime: forecast.startTime(at: now),
            size: Size(width: size.width, height: height))
        return (top + chart.lines).map { $0.truncated(to: size.width) }
    }

    private var current: [Line] {
        CurrentConditionsPanel(forecast: forecast, units: units, now: now).lines(isSpaced: isSpaced)
    }

    private var overview: [Line] {
        let current = current
        let bars = DayBars(forecast: forecast, units: units, now: now)
        guard isSideBySide else { return current + [Line()] + bars.lines(width: size.width) }

        var days = bars.lines(width: size.width - currentWidth)
        if hasGapsBetweenDays { days = Array(days.map { [$0] }.joined(separator: [Line()])) }
        return (0..<max(current.count, days.count)).map { row in
            (current.dropFirst(row).first ?? Line()).padded(to: currentWidth) + (days.dropFirst(row).first ?? Line())
        }
    }

    private var chartHeading: Line {
        let startTime = forecast.startTime(at: now)
        let title = startTime < now - Forecast.hour ? "24 hours" : "Next 24 hours"
        let start = Line("  from \(forecast.weekday(startTime)) \(forecast.clock(startTime)) local time", style: .dim)
        let rain = Line(forecast.rainOutlook(from: startTime, units: units).map { "  \($0)" } ?? "", style: .bold)
        var heading = Line(title, style: .strongAccent)
        if heading.width + start.width + rain.width <= size.width { heading += start }
        return heading + rain.alignedRight(in: size.width - heading.width)
    }
}

extension Forecast {
    /// The page that the application shows, without styles, under the place's name.
    package func printed(for place: Place, units: Units, now: Date) -> String {
        let page = ForecastPage(forecast: self, units: units, now: now, size: Size(width: 78, height: 17))
        let rows = [place.fullName, ""] + page.lines.map(\.text)
        return rows.map { $0.droppingTrailingSpaces + "\n" }.joined()
    }
}
