import Feeds
import FoundationEssentials

/// A row that a command can print, in each of the forms that it may be wanted in.
protocol Record {
    var json: JSONObject { get }
    /// The row's columns, for output to a pipe. An unknown value leaves its column empty.
    var columns: [String?] { get }
    /// The row as a card, for a user at a terminal.
    func card(now: Date) -> Card
    var markdown: String { get }
    var csv: String { get }
}

extension Record {
    /// Only the rows of a command that takes `--markdown` or `--csv` need these.
    var markdown: String { "" }
    var csv: String { "" }
}

/// A row as a terminal shows it: a title over its facts and its link.
struct Card {
    var title: String
    /// The facts for the line below the title, which leaves out the unknown ones.
    var facts: [String?]
    var link: WebAddress?
    var body: String?
}
