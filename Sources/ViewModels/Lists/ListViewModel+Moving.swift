import Reactive

extension ListViewModel {
    /// The current choice is always one of them, even after the last subscription has left Following.
    package var choices: [Choice] {
        let offered = source.choices
        return offered.contains(choice) ? offered : [choice] + offered
    }

    /// An index into `rows`; nil only when there are none.
    package var selection: Int? { cursor.index }
    package var selectedRow: Row? { cursor.row }

    /// How many rows have arrived above the user, and whether there are more than were counted.
    package var arrivals: (count: Int, isPartial: Bool) { (cursor.arrivals, cursor.window.hasEarlier) }

    /// A search that ignores the picker is dropped, or the choice would seem to do nothing.
    package func choose(_ choice: Choice) {
        if !source.shapesSearch(choice) { query = "" }
        self.choice = choice
    }

    /// Moves along the picker, and round from its end to its start.
    package func moveChoice(by offset: Int) {
        let choices = choices
        guard let index = choices.firstIndex(of: choice) else { return }
        choose(choices[(index + offset + choices.count) % choices.count])
    }

    package func select(_ index: Int) {
        cursor.select(index)
    }

    package func moveSelection(by offset: Int) {
        select((selection ?? 0) + offset)
    }

    package func selectFirst() {
        cursor.jump(to: .first)
    }

    package func selectLast() {
        cursor.jump(to: .last)
    }
}
