import FoundationEssentials

/// A presenter whose list is always a grid, and so has no rows or preview to draw.
@MainActor
protocol GridPresenter: ListPresenter {}

extension GridPresenter {
    func lines(for row: Row, in layout: RowLayout) -> [Line] { [] }
    func preview(of row: Row, figure: Figure?, width: Int, now: Date) -> Prose { Prose(width: width) }
}
