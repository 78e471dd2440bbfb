import Feeds
import FoundationEssentials

/// How rows are laid out on standard output. A list can be written a part at a time, and then ended.
enum RecordFormat {
    /// Each row is on a line of its own, which suits `grep` and `diff` as well as `jq`.
    case json
    /// Each row is one line, with tabs between its columns.
    case columns
    /// Each row is a few lines. Long lines are left for the terminal to wrap, so that a link stays whole.
    case cards(isStyled: Bool, footer: String)
    /// Each row is an item of a list, or else a document with a blank line before the next.
    case markdown(isList: Bool)
    case csv(header: String)

    /// A whole list.
    func text(of records: [some Record], now: Date) -> String {
        text(of: records, after: 0, now: now) + ending(after: records.count)
    }

    /// The rows that follow `count` others.
    func text(of records: [some Record], after count: Int, now: Date) -> String {
        zip(count..., records).map { place, record in lead(isFirst: place == 0) + text(of: record, now: now) }.joined()
    }

    func ending(after count: Int) -> String {
        switch self {
        case .json: count == 0 ? "[]\n" : "\n]\n"
        case .cards(_, let footer): count == 0 ? "" : "\n" + line(footer, .dim)
        case .csv(let header): count == 0 ? header : ""
        case .columns, .markdown: ""
        }
    }

    private func lead(isFirst: Bool) -> String {
        switch self {
        case .json: isFirst ? "[\n  " : ",\n  "
        case .cards, .markdown(isList: false): isFirst ? "" : "\n"
        case .csv(let header): isFirst ? header : ""
        case .columns, .markdown(isList: true): ""
        }
    }

    private func text(of record: some Record, now: Date) -> String {
        switch self {
        case .json: record.json.jsonText
        case .columns: record.columns.map { $0?.printable ?? "" }.joined(separator: "\t") + "\n"
        case .cards: text(of: record.card(now: now))
        case .markdown: record.markdown
        case .csv: record.csv
        }
    }

    private func text(of card: Card) -> String {
        let facts = card.facts.compactMap { $0 }.joined(separator: " · ")
        let details = [facts, card.link?.text ?? ""].filter { !$0.isEmpty }
        let body = card.body?.nonEmpty.map { "\n" + $0.printableLines.joined(separator: "\n") + "\n" } ?? ""
        return line(card.title, .bold) + details.map { "  " + line($0, .dim) }.joined() + body
    }

    private func line(_ text: String, _ emphasis: Emphasis) -> String {
        guard case .cards(isStyled: true, _) = self else { return text.printable + "\n" }
        return emphasis.apply(to: text) + "\n"
    }
}
