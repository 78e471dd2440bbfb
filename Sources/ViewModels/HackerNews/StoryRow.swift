import Library
import Providers

/// A story of Hacker News as a list shows it.
package struct StoryRow: Identifiable, Sendable {
    package let story: Story
    /// The library knows a story as an article, and marks it as one.
    package let marks: ArticleRow
    /// How many comments have been added since the thread was last open.
    package private(set) var newCommentCount: Int = 0

    package var id: Int { story.id }

    init(_ story: Story) {
        self.init(story, marks: ArticleRow(story.article), lastVisit: nil)
    }

    init(_ story: Story, marks: ArticleRow, lastVisit: ThreadVisit?) {
        self.story = story
        self.marks = marks
        if let count = story.commentCount, let seen = lastVisit?.commentCount, seen >= 0, count > seen {
            newCommentCount = count - seen
        }
    }
}
