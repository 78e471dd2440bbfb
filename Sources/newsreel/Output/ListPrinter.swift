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

    func print(_ list: ListViewModel<some Any, some Record>) -> AnyPublisher<ExitStatus, Never> {
        if let picker, let choice = invocation[picker], invocation.has(.search), !list.searchesWithin(list.choice) {
            Console.warn(["A search covers all \(noun), so \"\(choice)\" has no effect."])
        }
        return list.loadAll(limit: invocation[.limit].flatMap { Int($0) })
            .setFailureType(to: Failure.self)
            .finish { outcome throws(Failure) in try report(outcome) }
    }

    func print(stored rows: [some Record]) throws(Failure) {
        let limit = invocation[.limit].flatMap { Int($0) } ?? rows.count
        try report(ListOutcome(stored: Array(rows.prefix(limit))))
    }

    private func report(_ outcome: ListOutcome<some Record>) throws(Failure) {
        let now = scheduler.date
        let explanation = outcome.error?.explanation(fetching: noun, isOffline: isOffline, now: now)
        if outcome.rows.isEmpty, let explanation { throw Failure(explanation) }
        try Console.print(format(crediting: outcome.credits).text(of: outcome.rows, now: now))

        if let explanation {
            let staleDate = outcome.date.flatMap { now.timeIntervalSince($0) < 60 ? nil : $0 }
            let age = staleDate.map { ["These \(noun) were fetched \(Age(of: $0, at: now).long)."] } ?? []
            let lines = age + (isOffline && outcome.error?.kind == .offline ? [] : explanation)
            if !lines.isEmpty { Console.warn(lines) }
        } else if outcome.rows.isEmpty {
            let sought = invocation[.query] ?? invocation[.search]
            Console.warn([sought.map { "No \(noun) match \"\($0)\"." } ?? "No \(noun) are listed."])
        }
    }

    private func format(crediting services: [Service]) -> RecordFormat {
        if invocation.has(.json) { return .json }
        guard Console.isTerminal else { return .columns }
        let credit = services.map(\.credit).joined(separator: " · ")
        return .cards(isStyled: isStyled, footer: invocation.has(.demo) ? "SAMPLE" : credit)
    }
}
