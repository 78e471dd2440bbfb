import Reactive
import TUI
import ViewModels

extension Command {
    static let weather: Command = Command(
        name: "weather",
        summary: "Print a place's forecast",
        parameters: [.place, .line, .jsonForecast],
        alternatives: [.line, .jsonForecast],
        examples: ["Leeds", "\"Hollywood, California\" --json", "--line"],
        run: printWeather
    )

    @MainActor
    private static func printWeather(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let container = try context.makeContainer()
        let credit = context.invocation.has(.demo) ? "SAMPLE" : container.providers.weather.service.credit
        return container.makeWeatherReporter().report(for: context.invocation[.place])
            .mapError { failure(for: $0, in: context) }
            .finish { report throws(Failure) in try show(report, credit: credit, in: context) }
    }

    @MainActor
    private static func show(_ report: WeatherReport, credit: String, in context: Context) throws(Failure) {
        let (forecast, now) = (report.answer.value, context.now)
        if context.invocation.has(.line) {
            // A status bar has no use for messages, and the line itself says when it is old.
            return try Console.print(
                forecast.summary(for: report.place, units: report.units, now: now).printable + "\n")
        }
        if context.invocation.has(.jsonForecast) {
            try Console.print(report.json(credit: credit, now: now).jsonText + "\n")
        } else {
            try Console.print(forecast.printed(for: report.place, units: report.units, now: now) + "\n\(credit)\n")
        }

        if let other = report.namesakes.first {
            Console.warn(["This is \(report.place.fullName). For another, name it as in \"\(other.fullName)\"."])
        }
        if let error = report.error {
            let cause =
                context.isOffline
                ? [] : error.explanation(fetching: "the forecast", isOffline: context.isOffline, now: context.now)
            Console.warn(["This forecast was fetched \(Age(of: report.answer.date, at: now).long)."] + cause)
        }
    }

    @MainActor
    private static func failure(for failure: WeatherReport.Failure, in context: Context) -> Failure {
        switch failure {
        case .noPlaceSaved: .usage("Name a place, or save one in the application's Weather tab.", of: .weather)
        case .noMatch(let name): Failure(["No place matches \"\(name)\".", "Try a larger town nearby, or a postcode."])
        case .service(let error):
            Failure(error.explanation(fetching: "the forecast", isOffline: context.isOffline, now: context.now))
        }
    }
}

extension Parameter {
    fileprivate static let place: Parameter = .operand(
        "PLACE", .text, "A town or a postcode, if not the first saved place")
    fileprivate static let line: Parameter = .flag("--line", "Print one line, for a status bar")
    fileprivate static let jsonForecast: Parameter = .flag("--json", "Print a JSON object")
}
