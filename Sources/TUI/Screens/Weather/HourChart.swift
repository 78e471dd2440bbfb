import FoundationEssentials
import Providers

/// The next 24 hours: a temperature curve, over bars of rain, over the hours.
struct HourChart {
    private struct Tick {
        var column: Int
        var date: Date
    }

    /// The rate in millimetres an hour that fills the bars, unless there is more.
    private static let heavyRain: Double = 4
    private static let lowestWithSkies: Int = 17

    let forecast: Forecast
    let units: Units
    let startTime: Date
    let size: Size

    var lines: [Line] {
        var canvas = Canvas(size: size)
        var area = canvas.bounds
        if size.height >= Self.lowestWithSkies { drawSkies(in: area.removeBottom(2), on: &canvas) }
        drawHours(in: area.removeBottom(1), on: &canvas)
        drawRain(in: area.removeBottom(size.height >= 11 ? 3 : 2), on: &canvas)
        drawTemperature(in: area, on: &canvas)
        return (0..<size.height).map { Line(cells: Array(canvas.cells(inRow: $0))) }
    }

    /// The ticks are at round hours of the place's clock, as close together as their labels allow.
    private var ticks: [Tick] {
        let hoursApart = [2, 3, 4, 6].first { $0 * size.width / 24 >= 8 } ?? 12
        let spacing = Double(hoursApart) * Forecast.hour
        let local = startTime.timeIntervalSince1970 + Double(forecast.utcOffset)
        let first = (local / spacing).rounded(.up) * spacing - local
        return stride(from: first, to: Forecast.day, by: spacing)
            .map { Tick(column: Int($0 / Forecast.day * Double(size.width)), date: startTime + $0) }
            .filter { $0.column + 5 <= size.width }
    }

    /// The middle of each of some equal parts of the day.
    private func moments(_ count: Int) -> [Date] {
        (0..<count).map { startTime + Forecast.day * (Double($0) + 0.5) / Double(count) }
    }

    private func drawHours(in row: Rect, on canvas: inout Canvas) {
        for tick in ticks {
            let isMidnight = forecast.localTime(tick.date).hour == 0
            let label =
                isMidnight
                ? Line(forecast.weekday(tick.date), style: .bold) : Line(forecast.clock(tick.date), style: .dim)
            canvas.draw(label, in: Rect(x: tick.column, y: row.y, width: label.width, height: 1))
        }
    }

    /// Under each hour is its sky, in words.
    private func drawSkies(in area: Rect, on canvas: inout Canvas) {
        let ticks = ticks
        for (tick, end) in zip(ticks, ticks.dropFirst().map(\.column) + [size.width + 1]) {
            guard let step = forecast.step(covering: tick.date) else { continue }
            let width = end - tick.column - 1
            let lines = Line(step.sky?.title ?? "").wrapped(to: width, limit: area.height)
            canvas.draw(lines, in: Rect(x: tick.column, y: area.y, width: width, height: area.height))
        }
    }

    /// A dry hour is a thin line, and one that nothing is known of is blank.
    private func drawRain(in area: Rect, on canvas: inout Canvas) {
        let blocks = Array("▁▂▃▄▅▆▇█")
        let rates = moments(area.width).map(forecast.precipitationRate)
        let heaviest = rates.compactMap { $0 }.reduce(Self.heavyRain, max)
        for case (let x, let rate?) in rates.enumerated() {
            var column = Rect(x: x, y: area.y, width: 1, height: area.height)
            if rate == 0 { canvas.fill(column.removeBottom(1), with: "_", style: .rule) }
            // The square root gives drizzle a bar that can be seen beside a downpour.
            let eighths = Int(((rate / heaviest).squareRoot() * Double(area.height * blocks.count)).rounded(.up))
            for left in stride(from: eighths, to: 0, by: -blocks.count) {
                canvas.fill(column.removeBottom(1), with: blocks[min(left, blocks.count) - 1], style: .rain)
            }
        }
    }

    private func drawTemperature(in area: Rect, on canvas: inout Canvas) {
        // The top row is kept for the label of the warmest hour.
        let rows = area.height - 1
        let values = moments(area.width * BrailleCurve.dotsAcross).map(forecast.temperature)
        guard let scale = TemperatureScale(covering: values.compactMap { $0 }, steps: rows * BrailleCurve.dotsUp) else {
            return
        }
        let curve = BrailleCurve(heights: values.map { $0.map(scale.step) }, rows: rows)
        for row in 0..<rows {
            canvas.draw(Line(curve.text(ofRow: row)), in: area.row(rows - row))
        }
        for x in 0..<area.width {
            guard let value = values[x * BrailleCurve.dotsAcross] else { continue }
            canvas.restyle(Rect(x: x, y: area.y, width: 1, height: area.height), adding: .temperature(value))
        }
        for tick in ticks {
            guard let label = forecast.temperature(at: tick.date).map(units.label)?.adding(.bold),
                let top = curve.topRow(in: tick.column..<tick.column + label.width)
            else { continue }
            canvas.draw(label, in: Rect(x: tick.column, y: area.y + rows - top - 1, width: label.width, height: 1))
        }
    }
}
