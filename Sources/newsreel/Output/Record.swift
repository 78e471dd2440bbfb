import Feeds
import FoundationEssentials

/// A row that a command can print, in each of the forms that it may be wanted in.
protocol Record {
    var json: JSONObject { get }
    /// For a pipe. An unknown value leaves its column empty.
    var columns: [String?] { get }
    /// For a person at a terminal.
    func card(now: Date) -> Card
}

struct Card {
    var title: String
    /// Shown in a line below the title, without the unknown ones.
    var facts: [String?]
    var link: WebAddress?
}
