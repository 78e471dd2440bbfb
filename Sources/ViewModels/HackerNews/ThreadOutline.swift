import Providers

/// The rows of a thread, and the user's place among them. Row 0 is the story, and each of the rest is a comment
/// that no fold hides. Narrowed, it is a flat list of some comments, which has folds of its own.
package struct ThreadOutline {
    package typealias Comment = CommentThread.Comment

    /// The selection and the folds, to come back to.
    struct Place {
        fileprivate let selected: Comment.ID?
        fileprivate let folded: Set<Comment.ID>
    }

    package private(set) var comments: [Comment] = []
    package internal(set) var selection: Int = 0
    /// The rows of the comments that are not indented.
    package private(set) var topLevelRows: [Int] = []
    private var folded: Set<Comment.ID> = []
    /// The only comments that are shown, while the thread is narrowed.
    private var kept: Set<Comment.ID>?
    private var foldedWhileNarrowed: Set<Comment.ID> = []
    /// The indices into `comments` of those that are shown.
    private var shown: [Int] = []

    package var rowCount: Int { shown.count + 1 }
    package var selectedComment: Comment? { comment(at: selection) }
    package var isNarrowed: Bool { kept != nil }

    /// Where the selected comment stands among them all, hidden or not, counted from 1.
    package var ordinal: Int? { index(at: selection).map { $0 + 1 } }

    package var isAllFolded: Bool {
        !topLevelRows.isEmpty && topLevelRows.allSatisfy { comment(at: $0).map(isFolded) == true }
    }

    var nextTopLevelRow: Int? { topLevelRows.first { $0 > selection } }
    var previousTopLevelRow: Int? { selection == 0 ? nil : topLevelRows.last { $0 < selection } ?? 0 }
    var place: Place { Place(selected: selectedComment?.id, folded: folded) }

    package func comment(at row: Int) -> Comment? { index(at: row).map { comments[$0] } }
    package func isFolded(_ comment: Comment) -> Bool { foldsInEffect.contains(comment.id) }

    /// How far a row is indented.
    package func depth(at row: Int) -> Int { isNarrowed ? 0 : index(at: row).map { comments[$0].depth } ?? 0 }

    package func replies(at row: Int) -> ArraySlice<Comment> {
        index(at: row).map { comments[($0 + 1)...].prefix(comments[$0].replyCount) } ?? []
    }

    /// The comment that a row's answers, whether or not that is shown.
    package func parent(at row: Int) -> Comment? {
        guard let index = index(at: row), comments[index].depth > 0 else { return nil }
        return comments[..<index].last { $0.depth < comments[index].depth }
    }

    // MARK: Folding

    mutating func toggleFold() {
        guard let comment = selectedComment else { return }
        foldsInEffect.formSymmetricDifference([comment.id])
        layOut()
    }

    /// Folds every top-level comment, or opens every fold if they are all folded already.
    mutating func toggleAllFolds() {
        let topLevel = topLevelRows.compactMap { comment(at: $0)?.id }
        foldsInEffect = isAllFolded ? [] : foldsInEffect.union(topLevel)
        layOut(selecting: index(at: selection))
    }

    // MARK: Moving

    /// Goes round at the end, and opens any fold that is in the way. Returns whether any comment is wanted.
    @discardableResult
    mutating func selectNext(going direction: Direction = .forward, where isWanted: (Comment) -> Bool) -> Bool {
        let target =
            switch direction {
            case .forward: firstIndex(from: ordinal ?? 0, where: isWanted)
            case .backward:
                comments[..<(index(at: selection) ?? 0)].lastIndex(where: isWanted)
                    ?? comments.lastIndex(where: isWanted)
            }
        if let target { reveal(target) }
        return target != nil
    }

    /// Goes back to a place, and on from there to the first comment that is wanted, which may be the one at the place.
    mutating func selectNearest(to place: Place, where isWanted: (Comment) -> Bool) {
        folded = place.folded
        let start = comments.firstIndex { $0.id == place.selected }
        guard let target = firstIndex(from: start ?? 0, where: isWanted) else { return layOut(selecting: start) }
        reveal(target)
    }

    // MARK: What is shown

    /// The selection and the folds stay with their comments.
    mutating func show(_ new: [Comment]) {
        let (selectedID, row) = (selectedComment?.id, selection)
        comments = new
        layOut()
        selection = shown.firstIndex { comments[$0].id == selectedID }.map { $0 + 1 } ?? min(row, shown.count)
    }

    /// Shows only some comments, or with nil the whole thread again, in which the selected one is then in view.
    mutating func narrow(to ids: Set<Comment.ID>?) {
        guard ids != kept else { return }
        let selected = index(at: selection)
        if kept == nil { foldedWhileNarrowed = [] }
        kept = ids
        if ids == nil, let selected { reveal(selected) } else { layOut(selecting: selected) }
    }

    private var foldsInEffect: Set<Comment.ID> {
        get { isNarrowed ? foldedWhileNarrowed : folded }
        set {
            if isNarrowed { foldedWhileNarrowed = newValue } else { folded = newValue }
        }
    }

    private func index(at row: Int) -> Int? {
        shown.indices.contains(row - 1) ? shown[row - 1] : nil
    }

    private func firstIndex(from start: Int, where isWanted: (Comment) -> Bool) -> Int? {
        comments[start...].firstIndex(where: isWanted) ?? comments[..<start].firstIndex(where: isWanted)
    }

    private mutating func reveal(_ target: Int) {
        for index in 0...target where index + comments[index].replyCount >= target {
            if !isNarrowed || index == target { foldsInEffect.remove(comments[index].id) }
        }
        layOut(selecting: target)
    }

    /// If the comment is hidden, the selection goes to the row above where it would be.
    private mutating func layOut(selecting index: Int?) {
        layOut()
        selection = index.map { index in shown.count { $0 <= index } } ?? 0
    }

    private mutating func layOut() {
        (shown, topLevelRows) = ([], [])
        var index = 0
        while index < comments.count {
            let id = comments[index].id
            if kept?.contains(id) ?? true {
                shown.append(index)
                if isNarrowed || comments[index].depth == 0 { topLevelRows.append(shown.count) }
            }
            index += 1 + (!isNarrowed && folded.contains(id) ? comments[index].replyCount : 0)
        }
    }
}
