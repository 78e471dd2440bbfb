import Feeds
import FoundationEssentials
import Reactive
import TUI
import ViewModels

extension Parameter {
    /// The options that every listing takes.
    static let listing: [Parameter] = [.json, .limit]

    static let search: Parameter = .option("--search", "TEXT", .text, "Look for these words")
    static let query: Parameter = .option(
        "--query", "QUERY", .text,
        "Keep what a query finds, such as source:quay is:unread. Alone, it reads all that is stored"
    ).clearable
    static let json: Parameter = .flag("--json", "Print a JSON array")
    static let markdown: Parameter = .flag("--markdown", "Print a Markdown list, or with --body whole articles")
    static let body: Parameter = .flag("--body", "Include each article's whole text, as it is stored")
    static let limit: Parameter = .option(
        "--limit", "N", .count, "Print at most N rows, fetching more pages if need be")
}

/// Prints a list's view model once it has loaded. Every command that lists rows ends in one of these.
@MainActor
struct ListPrinter {
    let noun: String
    let picker: Parameter?
    let invocation: Invocation
    let isStyled: Bool
    let isOffline: Bool
    let scheduler: any Scheduler
    /// What was asked for, if that is not in `--query` or `--search`.
    var sought: String?
    /// The limit that holds when none is given.
    var usualLimit: Int?
    /// The rows are printed as CSV if there is a header for them.
    var csvHeader: String?

    var limit: Int? { invocation[.limit].flatMap { Int($0) } ?? usualLimit }

    func print(_ list: ListViewModel<some Any, some Record>) -> AnyPublisher<ExitStatus, Never> {
        print(list) { Just($0).setFailureType(to: Failure.self) }
    }

    /// `records` turns the rows into what is printed, in any number of batches.
    func print<Row>(
        _ list: ListViewModel<some Any, Row>, as records: @escaping ([Row]) -> AnyPublisher<[some Record], Failure>
    ) -> AnyPublisher<ExitStatus, Never> {
        load(list)
            .flatMap { outcome in write(records(outcome.rows), crediting: outcome.credits).map { _ in outcome } }
            .finish { outcome in
                if outcome.rows.isEmpty { warnOfEmptyList() } else { warnOfFailure(in: outcome) }
            }
    }

    /// Prints rows that no service is behind, each batch as it comes.
    func print(stored batches: AnyPublisher<[some Record], Failure>) -> AnyPublisher<ExitStatus, Never> {
        write(batches, crediting: []).finish { count in
            if count == 0 { warnOfEmptyList() }
        }
    }

    func printCount(of list: ListViewModel<some Any, some Any>) -> AnyPublisher<ExitStatus, Never> {
        printCount(load(list).handleEvents(receiveOutput: { warnOfFailure(in: $0) }).map(\.rows.count))
    }

    func printCount(_ count: AnyPublisher<Int, Failure>) -> AnyPublisher<ExitStatus, Never> {
        count.finish { count throws(Failure) in try Console.print("\(min(count, limit ?? count))\n") }
    }

    /// This fails only if there is an error and no row.
    private func load<Row>(_ list: ListViewModel<some Any, Row>) -> AnyPublisher<ListOutcome<Row>, Failure> {
        if let picker, let choice = invocation[picker], invocation.has(.search), !list.searchesWithin(list.choice) {
            Console.warn(["A search covers all \(noun), so \"\(choice)\" has no effect."])
        }
        return list.loadAll(limit: limit).setFailureType(to: Failure.self).flatMap { outcome in
            let error = outcome.rows.isEmpty ? outcome.error : nil
            let failure = error.map { Failure(explanation(of: $0)) }
            return (failure.map(Result<ListOutcome<Row>, Failure>.failure) ?? .success(outcome)).publisher
        }
    }

    /// Emits how many rows there were, once the list has been ended.
    private func write(_ batches: AnyPublisher<[some Record], Failure>, crediting services: [Service])
        -> AnyPublisher<Int, Failure>
    {
        let (format, now) = (format(crediting: services), scheduler.date)
        var count = 0
        let texts = batches.map { records in
            defer { count += records.count }
            return format.text(of: records, after: count, now: now)
        }
        let ending = Deferred { Just(format.ending(after: count)).setFailureType(to: Failure.self) }
        return texts.append(ending)
            .flatMap { text in Result { () throws(Failure) in try Console.print(text) }.publisher }
            .collect()
            .map { _ in count }
    }

    private func warnOfEmptyList() {
        let sought = sought ?? invocation[.query] ?? invocation[.search]
        Console.warn([sought.map { "No \(noun) match \"\($0)\"." } ?? "No \(noun) are listed."])
    }

    private func warnOfFailure(in outcome: ListOutcome<some Any>) {
        guard let error = outcome.error else { return }
        let now = scheduler.date
        let staleDate = outcome.date.flatMap { now.timeIntervalSince($0) < 60 ? nil : $0 }
        let age = staleDate.map { ["These \(noun) were fetched \(Age(of: $0, at: now).long)."] } ?? []
        let lines = age + (isOffline && error.kind == .offline ? [] : explanation(of: error))
        if !lines.isEmpty { Console.warn(lines) }
    }

    private func explanation(of error: ServiceError) -> [String] {
        error.explanation(fetching: noun, isOffline: isOffline, now: scheduler.date)
    }

    private func format(crediting services: [Service]) -> RecordFormat {
        if invocation.has(.json) { return .json }
        if let csvHeader { return .csv(header: csvHeader) }
        if invocation.has(.markdown) { return .markdown(isList: !invocation.has(.body)) }
        guard Console.isTerminal else { return .columns }
        let credit = services.map(\.credit).joined(separator: " · ")
        return .cards(isStyled: isStyled, footer: invocation.has(.demo) ? "SAMPLE" : credit)
    }
}
