import FoundationEssentials

/// How rows are laid out on standard output.
enum RecordFormat {
    case json
    /// Each row is one line, with tabs between its columns.
    case columns
    /// Each row is a few lines. Long lines are left for the terminal to wrap, so that a link stays whole.
    case cards(isStyled: Bool, footer: String)

    private enum Style: Int {
        case bold = 1
        case dim = 2
    }

    func text(of records: [some Record], now: Date) -> String {
        switch self {
        case .json:
            return records.map(\.json).jsonText + "\n"
        case .columns:
            return records.map { $0.columns.map { $0?.printable ?? "" }.joined(separator: "\t") + "\n" }.joined()
        case .cards(_, let footer):
            guard !records.isEmpty else { return "" }
            let paragraphs = records.map { text(of: $0.card(now: now)) } + [line(footer, .dim)]
            return paragraphs.joined(separator: "\n")
        }
    }

    private func text(of card: Card) -> String {
        let facts = card.facts.compactMap { $0 }.joined(separator: " · ")
        let details = [facts, card.link?.text ?? ""].filter { !$0.isEmpty }
        return line(card.title, .bold) + details.map { "  " + line($0, .dim) }.joined()
    }

    private func line(_ text: String, _ style: Style) -> String {
        guard case .cards(isStyled: true, _) = self else { return text.printable + "\n" }
        return "\u{1B}[\(style.rawValue)m\(text.printable)\u{1B}[0m\n"
    }
}
