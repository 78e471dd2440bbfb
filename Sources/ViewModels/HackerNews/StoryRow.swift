import Feeds
import Library
import Providers

/// A story of Hacker News as a list shows it.
package struct StoryRow: Identifiable, Sendable {
    package let story: Story
    package private(set) var entry: ArticleRow
    /// How many comments have been added since the thread was last open.
    package private(set) var newCommentCount: Int = 0

    package var id: Int { story.id }

    init(_ story: Story) {
        self.story = story
        entry = ArticleRow(story.article)
    }

    func marked(as entry: ArticleRow, visit: Visit?) -> StoryRow {
        var row = self
        row.entry = entry
        if let count = story.commentCount, let seen = visit?.commentCount, seen >= 0, count > seen {
            row.newCommentCount = count - seen
        }
        return row
    }
}
