import Feeds
import FoundationEssentials
import Search

/// A whole thread, as a flat list in reading order, so that nothing about it is recursive.
package struct CommentThread: Sendable {
    package struct Comment: Identifiable, Sendable {
        /// Later comments have higher ids.
        package var id: Int
        /// The author, or nil once the comment has been deleted.
        package var author: String?
        package var date: Date?
        package var text: Document
        /// The text and the author are folded once, off the main thread, so that a find only has to compare bytes.
        package let foldedText: FoldedText
        package let foldedAuthor: FoldedText
        /// How deeply the comment is nested, which is zero at the top level.
        package var depth: Int = 0
        /// How many of the comments after this one stand beneath it, at any depth.
        package var replyCount: Int = 0

        package var link: WebAddress { .discussionPage(id) }

        init(id: Int, author: String?, date: Date?, html: String?) {
            self.id = id
            self.author = author?.plainLine
            self.date = date
            text = Document(html: html ?? "", base: .discussionPage(id))
            foldedText = FoldedText(text.plainText)
            foldedAuthor = FoldedText(self.author ?? "")
        }
    }

    /// The story that the comments are about.
    package var story: Story
    /// The story's own words.
    package var text: Document
    package var comments: [Comment]
    /// The comment that was asked for, if the number was not the story's.
    package var linkedComment: Comment.ID?
    /// The story that this is a part of, if what stands at its top is a comment.
    var enclosingStoryID: Story.ID?
}
