import Feeds
import FoundationEssentials
import Reactive
import TUI
import ViewModels

extension Parameter {
    /// The options that every listing takes.
    static let listing: [Parameter] = [.json, .limit]

    static let search: Parameter = .option("--search", "TEXT", .text, "Look for these words")
    static let json: Parameter = .flag("--json", "Print a JSON array")
    static let limit: Parameter = .option(
        "--limit", "N", .count, "Print at most N rows, fetching more pages if need be")
}

/// Prints a list's view model once it has loaded. Every command that lists rows ends in one of these.
@MainActor
struct ListPrinter {
    private let context: Context
    private let noun: String
    private let picker: Parameter?

    /// `noun` is what the rows are called, and `picker` the parameter that stands for the application's picker,
    /// unless a search heeds it.
    init(_ context: Context, of noun: String, chosenBy picker: Parameter?) {
        self.context = context
        self.noun = noun
        self.picker = picker
    }

    func print<List: ListSource>(_ model: ListViewModel<List>) -> AnyPublisher<ExitStatus, Never>
    where List.Row: Record {
        let invocation = context.invocation
        if let picker, let choice = invocation[picker], invocation.has(.search),
            !model.source.searchesWithin(model.choice)
        {
            Console.warn(["A search covers all \(noun), so \"\(choice)\" has no effect."])
        }
        return model.outcome(limit: invocation[.limit].flatMap { Int($0) }, scheduler: context.wiring.scheduler)
            .map { outcome in
                do throws(Failure) {
                    try report(
                        outcome,
                        credit: model.source.services(behind: model.request).map(\.credit).joined(separator: " · "))
                    return ExitStatus.done
                } catch {
                    return ExitStatus.failed(error)
                }
            }
            .eraseToAnyPublisher()
    }

    private func report(_ outcome: ListOutcome<some Record>, credit: String) throws(Failure) {
        let now = context.wiring.scheduler.date
        if outcome.rows.isEmpty, let error = outcome.error {
            throw Failure(context.explanation(of: error, fetching: noun))
        }
        try Console.print(format(credit: credit).text(of: outcome.rows, now: now))

        if let error = outcome.error {
            let staleDate = outcome.date.flatMap { now.timeIntervalSince($0) < 60 ? nil : $0 }
            let age = staleDate.map { ["These \(noun) were fetched \(Age(of: $0, at: now).long)."] } ?? []
            let lines =
                age
                + (context.isOffline && error.kind == .offline ? [] : context.explanation(of: error, fetching: noun))
            if !lines.isEmpty { Console.warn(lines) }
        } else if outcome.rows.isEmpty {
            Console.warn([context.invocation[.search].map { "No \(noun) match \"\($0)\"." } ?? "No \(noun) are listed."]
            )
        }
    }

    private func format(credit: String) -> RecordFormat {
        if context.invocation.has(.json) { return .json }
        guard Console.isTerminal else { return .columns }
        return .cards(isStyled: context.isStyled, footer: context.invocation.has(.demo) ? "SAMPLE" : credit)
    }
}
