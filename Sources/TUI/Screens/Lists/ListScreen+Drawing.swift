import Feeds
import ViewModels

extension ListScreen {
    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        drawHeader(in: &area, on: &frame)
        drawSearch(in: area.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
        let rule = area.removeTop(1)
        frame.drawRule(in: rule)
        defer {
            if let note = presenter.wording.note { frame.draw(Line(" \(note) "), in: rule.insetBy(dx: 2, dy: 0)) }
        }

        if let standIn = presenter.standIn { return standIn.draw(in: area, on: &frame) }
        guard let selection = model.selection else { return drawWithoutRows(in: area, on: &frame) }
        let alert = trouble.alert
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)
        drawContent(selection: selection, in: area, on: &frame)
        alert?.drawBanner(in: banner, on: &frame)
    }

    private func drawHeader(in area: inout Rect, on frame: inout Frame) {
        if let header = presenter.header(width: area.width - 2) {
            let height = min(header.rows.count, area.height / 2)
            return header.draw(in: area.removeTop(height).insetBy(dx: 1, dy: 0), on: &frame)
        }
        let choices = model.choices
        let picker = Picker(
            titles: choices.map(presenter.title), chosen: choices.firstIndex(of: model.choice) ?? 0,
            isInEffect: model.search.isEmpty || model.source.shapesSearch(model.choice)
        ) { [model] in model.choose(choices[$0]) }
        picker.draw(in: area.removeTop(1).insetBy(dx: 1, dy: 0), on: &frame)
    }

    private func drawSearch(in row: Rect, on frame: inout Frame) {
        var row = row
        frame.onClick(in: row) { [searchField] in searchField.isFocused = true }
        let wording = presenter.wording
        if let count = model.count, count > 0, row.width > 40 {
            let total =
                model.hasMore ? "\(count.grouped)+ \(wording.plural)" : count.counting(wording.singular, wording.plural)
            frame.drawTrailing(Line(total, style: .dim), in: &row)
        }
        frame.draw(Line("/", style: searchField.isFocused ? .strongAccent : .dim), in: row.removeLeft(2))
        searchField.draw(placeholder: wording.searchPrompt, in: row, on: &frame)
    }

    private func drawWithoutRows(in area: Rect, on frame: inout Frame) {
        if let alert = trouble.alert { return alert.draw(in: area, on: &frame) }

        let (wording, search) = (presenter.wording, model.search)
        let message: Line =
            switch (model.isLoading, search.isEmpty) {
            case (true, true): frame.spinner() + Line(" Loading \(wording.plural)")
            case (true, false): frame.spinner() + Line(" Searching for “\(search.text)”")
            case (false, true): Line(wording.whenEmpty)
            case (false, false): Line("No \(wording.plural) match “\(search.text)”.")
            }
        Placeholder(message: message).draw(in: area, on: &frame)
    }
}
