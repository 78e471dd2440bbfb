import FoundationEssentials
import Providers
import ViewModels

/// A presenter whose list is always a grid, and so has no rows or preview to draw.
@MainActor
protocol GridPresenter: ListPresenter {}

extension GridPresenter {
    func lines(for row: Source.Row, in setting: RowLayout) -> [Line] { [] }
    func preview(of row: Source.Row, figure: Figure?, width: Int, now: Date) -> Prose { Prose(width: width) }
}
