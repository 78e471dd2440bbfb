import Providers

/// The rows of a thread, and the user's place among them. Row 0 is the story, and each of the rest is a comment
/// that no fold hides.
package struct ThreadOutline {
    package typealias Comment = CommentThread.Comment

    package private(set) var comments: [Comment] = []
    package internal(set) var selection: Int = 0
    private var folded: Set<Comment.ID> = []
    /// The indices into `comments` of those that are shown.
    private var shown: [Int] = []

    package var rowCount: Int { shown.count + 1 }
    package var selectedComment: Comment? { comment(at: selection) }

    /// The row of the comment that the selected one answers.
    var parentRow: Int? {
        guard let depth = selectedComment?.depth else { return nil }
        return (0..<selection).last { (comment(at: $0)?.depth ?? -1) < depth }
    }

    var nextTopLevelRow: Int? { (selection + 1..<rowCount).first { comment(at: $0)?.depth == 0 } }
    var previousTopLevelRow: Int? { (0..<selection).last { (comment(at: $0)?.depth ?? 0) == 0 } }

    /// Where the selected comment stands among them all, hidden or not, counted from 1.
    package var ordinal: Int? { index(at: selection).map { $0 + 1 } }

    package func comment(at row: Int) -> Comment? { index(at: row).map { comments[$0] } }
    package func isFolded(_ comment: Comment) -> Bool { folded.contains(comment.id) }

    package func replies(at row: Int) -> ArraySlice<Comment> {
        index(at: row).map { comments[($0 + 1)...].prefix(comments[$0].replyCount) } ?? []
    }

    mutating func toggleFold() {
        guard let comment = selectedComment else { return }
        folded.formSymmetricDifference([comment.id])
        layOut()
    }

    /// Goes round at the end, and opens any fold that is in the way.
    mutating func selectNext(where isWanted: (Comment) -> Bool) {
        let start = ordinal ?? 0
        guard let target = comments[start...].firstIndex(where: isWanted) ?? comments.firstIndex(where: isWanted) else {
            return
        }
        for index in 0...target where index + comments[index].replyCount >= target {
            folded.remove(comments[index].id)
        }
        layOut()
        selection = shown.firstIndex(of: target).map { $0 + 1 } ?? selection
    }

    /// The selection and the folds stay with their comments.
    mutating func show(_ new: [Comment]) {
        let selectedID = selectedComment?.id
        comments = new
        layOut()
        selection = shown.firstIndex { comments[$0].id == selectedID }.map { $0 + 1 } ?? min(selection, shown.count)
    }

    private func index(at row: Int) -> Int? {
        shown.indices.contains(row - 1) ? shown[row - 1] : nil
    }

    private mutating func layOut() {
        shown = []
        var index = 0
        while index < comments.count {
            shown.append(index)
            index += 1 + (isFolded(comments[index]) ? comments[index].replyCount : 0)
        }
    }
}
