import Foundation
import ViewModels

/// How one kind of row looks and what can be done with it. `ListScreen` does everything else.
@MainActor
protocol ListPresenter {
    associatedtype Source: ListSource

    var model: ListModel<Source> { get }
    var wording: ListWording { get }

    /// What stands above the search field in place of the picker, on a list that has no choices.
    func header(width: Int) -> Prose?
    func title(of choice: Source.Choice) -> String
    func lines(for row: Source.Row, in setting: RowSetting) -> [Line]
    func preview(of row: Source.Row, width: Int, now: Date) -> Prose
    /// The row is nil when the list is empty.
    func action(for command: Command, on row: Source.Row?) -> Action?
}

extension ListPresenter {
    func header(width: Int) -> Prose? { nil }
}

/// What a list calls its rows.
struct ListWording {
    var singular: String
    var plural: String
    var searchPrompt: String
    /// What to do next when the chosen list is empty.
    var whenEmpty: String
}

/// Where and how a row is about to be drawn.
struct RowSetting {
    var width: Int
    var isSelected: Bool
    var now: Date

    /// The usual row: a title of up to two lines, over a dim line of facts.
    func lines(title: String, facts: String) -> [Line] {
        let heading = Line(title, style: isSelected ? .strongAccent : .plain).wrapped(to: width - 1, limit: 2)
        return (heading + [Line(facts, style: .dim)]).map { Line(" ") + $0 }
    }
}
