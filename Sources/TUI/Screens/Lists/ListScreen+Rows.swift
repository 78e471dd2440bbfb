import ViewModels

extension ListScreen {
    private static var narrowestWithPreview: Int { 100 }

    func drawContent(selection: Int, in area: Rect, on frame: inout Frame) {
        let rows = model.rows
        let click: @MainActor (Int) -> Void = { [self] in
            $0 == model.selection ? openAction?.perform() : model.select($0)
        }
        frame.expire(after: .seconds(60))
        if let aspect = presenter.gridAspect {
            return grid.draw(
                count: rows.count, selection: selection, aspect: aspect, in: area, on: &frame,
                tile: { presenter.tile(for: rows[$0]) }, click: click)
        }

        var area = area
        if area.width >= Self.narrowestWithPreview {
            var pane = area.removeRight(area.width - min(64, area.width * 45 / 100))
            frame.drawDivider(in: pane.removeLeft(1))
            drawPreview(selection: selection, in: pane.insetBy(dx: 2, dy: 0), on: &frame)
        }
        let (plan, now) = (frame.pictures, frame.now)
        rowList.draw(rows, selection: selection, in: area, on: &frame, click: click) { row, width, isSelected in
            let thumbnail =
                plan.graphics.showsThumbnails && width > 40 ? figure(of: row, columns: 12, rows: 3, in: plan) : nil
            let textWidth = width - (thumbnail.map { $0.size.width + 1 } ?? 0)
            let setting = RowLayout(width: textWidth, isSelected: isSelected, search: model.search, now: now)
            return RowContent(lines: presenter.lines(for: row, in: setting), thumbnail: thumbnail)
        }
    }

    private func drawPreview(selection: Int, in pane: Rect, on frame: inout Frame) {
        let width = min(Prose.maximumWidth, pane.width)
        let plan = frame.pictures
        let figures = [selection, selection + 1, selection - 1].filter(model.rows.indices.contains).map {
            figure(of: model.rows[$0], columns: width, rows: min(14, pane.height / 2), in: plan)
        }
        presenter.preview(of: model.rows[selection], figure: figures[0], width: width, now: frame.now)
            .draw(in: pane, on: &frame)
        for neighbour in figures.dropFirst() { frame.prefetch(neighbour) }
    }

    private func figure(of row: Presenter.Source.Row, columns: Int, rows: Int, in plan: PicturePlan) -> Figure? {
        guard let picture = presenter.picture(of: row) else { return nil }
        let room = FigureRoom(for: [picture.address], maximumRows: rows, in: plan)
        return room.figure(picture.address, aspect: picture.aspect, columns: columns)
    }
}
