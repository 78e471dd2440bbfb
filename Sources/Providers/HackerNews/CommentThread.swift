import Feeds
import FoundationEssentials

/// A whole thread, as a flat list in reading order, so that nothing about it is recursive.
package struct CommentThread: Sendable {
    package struct Comment: Identifiable, Sendable {
        /// Later comments have higher ids.
        package var id: Int
        /// The author, or nil once the comment has been deleted.
        package var author: String?
        package var date: Date?
        package var text: Document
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
        }
    }

    /// The story that the comments are about, in the form of a comment.
    package var opening: Comment
    package var points: Int?
    package var comments: [Comment]
}
