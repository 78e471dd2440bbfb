import Feeds
import Library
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

/// One page to fetch of a list.
struct PageRequest {
    var number: Int
    var freshness: Freshness
    var isPoll: Bool = false
}

/// The part of a long list that is held in memory.
struct RowSpan: Equatable {
    /// A list's first read comes before its screen can say how tall it is.
    static let usualScreenful: Int = 50

    var anchor: WindowAnchor
    var count: Int = 100
}
