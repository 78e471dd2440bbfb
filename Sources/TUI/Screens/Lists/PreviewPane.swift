/// The selected row of a list at length, beside the rows.
@MainActor
struct PreviewPane<Presenter: ListPresenter> {
    static var narrowestWindow: Int { 100 }

    let presenter: Presenter

    func draw(selection: Int, in pane: Rect, on frame: inout Frame) {
        let rows = presenter.viewModel.rows
        let width = min(Prose.maximumWidth, pane.width)
        let plan = frame.pictures
        let figures = [selection, selection + 1, selection - 1].filter(rows.indices.contains).map {
            presenter.figure(of: rows[$0], columns: width, rows: min(14, pane.height / 2), in: plan)
        }
        let preview = presenter.preview(of: rows[selection], figure: figures[0], width: width, now: frame.now)
        preview.draw(in: pane, on: &frame)
        for neighbour in figures.dropFirst() { frame.prefetch(neighbour) }
    }
}
