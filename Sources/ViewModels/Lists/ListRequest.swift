import Feeds
import Search

/// What a list is asked to show: the picker's choice and the search.
package struct ListRequest<Choice: Hashable & Sendable>: Hashable, Sendable {
    package var choice: Choice
    package var search: SearchText

    package init(choice: Choice, search: SearchText = .empty) {
        self.choice = choice
        self.search = search
    }
}
