import FoundationEssentials

extension Forecast {
    /// The days that are shown, of which there are seven at most.
    package func week(at now: Date) -> [Day] {
        Array(days(from: startTime(at: now)).prefix(7))
    }

    /// The steps whose moments are in a day.
    package func steps(on day: Day) -> [Step] {
        steps.filter { day.contains($0.date) }
    }

    /// A day's steps as a timetable has them: each with the sky and the precipitation from its moment to the next.
    package func timetable(of day: Day) -> [Step] {
        steps(on: day).map { step in
            let next = self.step(covering: step.date)
            var row = step
            row.sky = next?.sky ?? step.sky
            row.precipitation = next?.precipitation
            row.chance = next?.chance
            return row
        }
    }

    /// The wind at a day's windiest step, with the strongest gusts of any.
    package func strongestWind(on day: Day) -> Wind {
        let winds = steps(on: day).map(\.wind)
        var strongest = winds.filter { $0.speed != nil }.max { $0.speed ?? 0 < $1.speed ?? 0 } ?? Wind()
        strongest.gusts = winds.compactMap(\.gusts).max()
        return strongest
    }

    package func highestUVIndex(on day: Day) -> Double? {
        day.uvIndex ?? steps(on: day).compactMap(\.uvIndex).max()
    }
}

extension Forecast.Day {
    package func contains(_ date: Date) -> Bool {
        date >= start && date < start + Forecast.day
    }
}
