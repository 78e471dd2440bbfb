/// The selected row of a list at length, beside the rows.
@MainActor
final class PreviewPane<Presenter: ListPresenter> {
    private let presenter: Presenter
    /// The row that has been scrolled, and how far. Any other is shown from its top.
    private var scrolled: (id: Presenter.Row.ID, top: Int)?
    private var height: Int = 0
    private var overflows: Bool = false

    init(_ presenter: Presenter) {
        self.presenter = presenter
    }

    func draw(selection: Int, in area: Rect, on frame: inout Frame) {
        let rows = presenter.viewModel.rows
        let pane = area.insetBy(dx: area.width < 50 ? 1 : 2, dy: 0)
        let width = min(Prose.maximumWidth, pane.width)
        let plan = frame.pictures
        let figures = [selection, selection + 1, selection - 1].filter(rows.indices.contains).map {
            presenter.figure(of: rows[$0], columns: width, rows: min(14, pane.height / 2), in: plan)
        }
        let preview = presenter.preview(of: rows[selection], figure: figures[0], width: width, now: frame.now)

        let lastTop = max(0, preview.rows.count - pane.height)
        scrolled = scrolled.flatMap { $0.id == rows[selection].id ? ($0.id, min($0.top, lastTop)) : nil }
        (height, overflows) = (pane.height, lastTop > 0)
        let top = scrolled?.top ?? 0
        frame.canvas.draw(preview.rows.dropFirst(top).lazy.map(\.line), in: pane)
        preview.drawFigures(from: top, in: pane, on: &frame)
        var edge = area
        frame.drawScrollbar(showing: top..<top + pane.height, of: preview.rows.count, in: edge.removeRight(1))

        for neighbour in figures.dropFirst() { frame.prefetch(neighbour) }
        frame.onScroll(in: area) { [self] in scroll(by: 3 * $0) }
    }

    /// Scrolling up is offered only once the user has scrolled down, because its key has another use.
    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .previewDown where overflows: Action { [self] in scroll(by: height / 2) }
        case .previewUp where scrolled != nil: Action { [self] in scroll(by: -height / 2) }
        default: nil
        }
    }

    private func scroll(by offset: Int) {
        guard let row = presenter.viewModel.selectedRow else { return }
        scrolled = (row.id, max(0, (scrolled?.top ?? 0) + offset))
        presenter.completePreview()
    }
}
