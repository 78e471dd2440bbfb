import Feeds
import FoundationEssentials
import Providers
import Reactive
import Search
import TUI
import ViewModels

extension Command {
    static let today: Command = Command(
        name: "today",
        summary: "Print what has happened since your last visit",
        parameters: [.since, .storyLimit, .jsonBriefing, .markdownBriefing],
        alternatives: [.jsonBriefing, .markdownBriefing],
        examples: ["--limit 3", "--since 1d --markdown", "--json"],
        run: printBriefing
    )

    /// News that is older than this is said to be.
    private static let staleAge: TimeInterval = 6 * 3_600

    @MainActor
    private static func printBriefing(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        let (container, invocation) = (try context.makeContainer(), context.invocation)
        let since = invocation[.since].flatMap(QueryDate.init)?.date(at: context.now)
        if let since, since > context.now || since.timeIntervalSince1970 < 0 {
            throw .usage("--since takes a date between 1970 and now.", of: .today)
        }
        let weatherService = container.providers.weather.service
        return container.open().flatMap { context.prepareArticles(in: container) }
            .flatMap {
                container.makeTodayReporter().report(since: since, limit: invocation[.storyLimit].flatMap { Int($0) })
            }
            .mapError(Failure.init)
            .finish { report throws(Failure) in
                try check(report, in: context)
                let printed = PrintedBriefing(
                    report: report, weatherService: weatherService, isSample: invocation.has(.demo), now: context.now)
                try Console.print(text(of: printed, in: context))
            }
    }

    @MainActor
    private static func text(of printed: PrintedBriefing, in context: Context) -> String {
        if context.invocation.has(.jsonBriefing) { return printed.json.jsonText + "\n" }
        if context.invocation.has(.markdownBriefing) { return printed.markdown }
        return printed.text(isStyled: context.isStyled && Console.isTerminal)
    }

    /// Fails if there is nothing to print for want of the news, and warns if that is old.
    @MainActor
    private static func check(_ report: TodayReporter.Report, in context: Context) throws(Failure) {
        let cause = report.error?.explanation(fetching: "the news", isOffline: context.isOffline, now: context.now)
        if let cause, report.date == nil, report.briefing.isEmpty, report.weather == nil { throw Failure(cause) }
        guard report.date.map({ context.now.timeIntervalSince($0) > staleAge }) ?? true else { return }
        let age = report.date.map { "The news was fetched \(Age(of: $0, at: context.now).long)." }
        Console.warn([age ?? "No news has been fetched yet."] + (cause ?? ["newsreel refresh fetches your feeds."]))
    }
}

extension Parameter {
    fileprivate static let since: Parameter = .option(
        "--since", "WHEN", .date, "Reach back this far, such as 1d, and not to the last visit")
    fileprivate static let storyLimit: Parameter = .option(
        "--limit", "N", .count, "Print at most N top stories, not 10")
    fileprivate static let jsonBriefing: Parameter = .flag("--json", "Print a JSON object")
    fileprivate static let markdownBriefing: Parameter = .flag("--markdown", "Print Markdown, to mail as a digest")
}
