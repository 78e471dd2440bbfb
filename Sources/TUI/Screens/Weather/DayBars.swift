import FoundationEssentials
import Providers

/// The days, each as a bar from its low to its high, all on one scale.
struct DayBars {
    private let forecast: Forecast
    private let days: [Forecast.Day]
    private let units: Units
    private let now: Date

    init(forecast: Forecast, units: Units, now: Date) {
        self.forecast = forecast
        self.units = units
        self.now = now
        days = forecast.week(at: now)
    }

    func lines(width: Int) -> [Line] {
        let isWide = width >= 66
        let names = column(gap: isWide ? 2 : 1) { name(of: $0) }
        let skies = column(gap: isWide ? 2 : 1) { Line(width >= 44 ? $0.sky?.title ?? "" : "") }
        let lows = column(isTrailing: true) { $0.low.map(units.label) ?? Line() }
        let highs = column(isTrailing: true) { $0.high.map(units.label)?.adding(.bold) ?? Line() }
        let falls = column(isTrailing: true) { precipitation(on: $0, withChance: isWide) }

        return days.indices.map { index in
            let before = names[index] + skies[index] + lows[index] + Line(" ")
            let after = Line(" ") + highs[index] + falls[index]
            return before + bar(for: days[index], width: max(1, width - before.width - after.width)) + after
        }
    }

    /// A column with one cell for each day, all as wide as the widest.
    private func column(gap: Int = 0, isTrailing: Bool = false, cell: (Forecast.Day) -> Line) -> [Line] {
        let cells = days.map(cell)
        let width = (cells.map(\.width).max() ?? 0) + gap
        return cells.map { isTrailing ? $0.alignedRight(in: width) : $0.padded(to: width) }
    }

    private func name(of day: Forecast.Day) -> Line {
        Line(forecast.name(of: day, at: now), style: day.contains(now) ? .bold : .plain)
    }

    private func precipitation(on day: Forecast.Day, withChance: Bool) -> Line {
        guard let amount = day.precipitation else { return Line() }
        guard amount > 0 else { return Line("  dry", style: .dim).padded(to: withChance && hasChances ? 10 : 0) }
        let chance = Line(day.chance?.percent ?? "", style: .dim).alignedRight(in: 5)
        return Line("  \(units.amount(amount))", style: .rain) + (withChance && hasChances ? chance : Line())
    }

    private var hasChances: Bool { days.contains { $0.chance != nil } }

    private func bar(for day: Forecast.Day, width: Int) -> Line {
        let temperatures = days.flatMap { [$0.low, $0.high] }.compactMap { $0 }
        guard let low = day.low, let high = day.high, let scale = TemperatureScale(covering: temperatures, steps: width)
        else {
            return Line().padded(to: width)
        }
        let (first, last) = (scale.step(of: min(low, high)), scale.step(of: max(low, high)))
        let cells = (0..<width).map { step in
            (first...last).contains(step)
                ? Span("━", style: .temperature(scale.value(at: step))) : Span("·", style: .rule)
        }
        return Line(cells)
    }
}
