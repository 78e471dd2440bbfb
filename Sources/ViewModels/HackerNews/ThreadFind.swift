import FoundationEssentials
import Providers
import Search

/// What is looked for in a thread, and the comments that have it.
package struct ThreadFind {
    package typealias Comment = CommentThread.Comment

    /// The words to pick out.
    package private(set) var highlights: SearchText = .empty
    /// The matching comments, in reading order.
    package private(set) var matches: [Comment.ID] = []
    /// The same comments, or nil while the query asks for nothing.
    private(set) var matchIDs: Set<Comment.ID>?

    package var isActive: Bool { matchIDs != nil }

    init() {}

    init(_ query: Query, in comments: [Comment], at now: Date, isNew: (Comment) -> Bool) {
        guard query.condition != .always else { return }
        // A deleted comment has no words, and would otherwise match whatever only excludes some.
        for comment in comments where !comment.text.blocks.isEmpty {
            if query.condition.holds(where: { comment.has($0, at: now, isNew: isNew) }) { matches.append(comment.id) }
        }
        matchIDs = Set(matches)
        highlights = query.highlights
    }

    package func isMatch(_ comment: Comment) -> Bool { matchIDs?.contains(comment.id) == true }
}

extension CommentThread.Comment {
    /// A comment has no title, source or the like, so what is asked of those is asked of its text.
    fileprivate func has(_ term: QueryTerm, at now: Date, isNew: (Self) -> Bool) -> Bool {
        switch term {
        case .words(let words): words.occurs(in: foldedText) || words.occurs(in: foldedAuthor)
        case .author(let name): name.occurs(in: foldedAuthor)
        case .title(let words), .source(let words), .folder(let words), .tag(let words), .note(let words):
            words.occurs(in: foldedText)
        case .since(let start): date.map { $0 >= start.date(at: now) } ?? true
        case .unread: isNew(self)
        case .saved, .hasNote, .audio, .video: false
        }
    }
}
