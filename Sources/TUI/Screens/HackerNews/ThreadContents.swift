import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// The top-level comments of a thread in brief, or its matches once it is narrowed, which a wide window shows beside it.
@MainActor
struct ThreadContents {
    private static let entryHeight: Int = 3

    let outline: ThreadOutline
    let select: @MainActor (_ row: Int) -> Void

    func draw(in area: Rect, on frame: inout Frame) {
        let rows = outline.topLevelRows
        guard !rows.isEmpty else { return }
        var area = area
        let noun = outline.isNarrowed ? "matching comment" : "top-level comment"
        frame.draw(Line("  " + rows.count.counting(noun), style: .accent), in: area.removeTop(2))

        let current = rows.lastIndex { $0 <= outline.selection }
        let shownCount = (area.height + 1) / Self.entryHeight
        let first = max(0, min((current ?? 0) - shownCount / 2, rows.count - shownCount))
        for (index, row) in rows.enumerated().dropFirst(first).prefix(shownCount) {
            guard let comment = outline.comment(at: row) else { continue }
            let entry = area.removeTop(Self.entryHeight - 1)
            area.removeTop(1)
            frame.canvas.draw(lines(of: comment, now: frame.now), in: entry.insetBy(dx: 2, dy: 0))
            frame.onClick(in: entry) { select(row) }
            if index == current { frame.drawSelection(in: entry, isFocused: false) }
        }
    }

    private func lines(of comment: CommentThread.Comment, now: Date) -> [Line] {
        let replies = comment.replyCount > 0 ? comment.replyCount.counting("reply", "replies") : ""
        return [
            [Line(bylineOf: comment, style: .plain, now: now), Line(replies, style: .dim)].dotted,
            Line(comment.text.blocks.first?.plainText ?? "", style: .dim),
        ]
    }
}
