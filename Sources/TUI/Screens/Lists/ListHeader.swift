import ViewModels

/// What stands above a list's rows: the picker, the search field, and the place in the list.
///
/// They share one row. A search takes a second, because it needs the width, and in a tall window that row is otherwise
/// a rule.
@MainActor
struct ListHeader<Presenter: ListPresenter> {
    let presenter: Presenter
    let searchField: TextField

    private var viewModel: Presenter.ViewModel { presenter.viewModel }

    /// Draws at the top of an area, and takes that room from it.
    func draw(in area: inout Rect, on frame: inout Frame) {
        let wording = presenter.wording
        let header = presenter.header(width: area.width - 2)
        header?.draw(
            in: area.removeTop(min(header?.rows.count ?? 0, area.height / 2)).insetBy(dx: 1, dy: 0), on: &frame)

        var row = area.removeTop(1).insetBy(dx: 1, dy: 0)
        let isSearching = searchField.isFocused || !viewModel.query.isEmpty
        if header != nil || isSearching {
            if header == nil {
                drawPicker(in: row, on: &frame)
                row = area.removeTop(1).insetBy(dx: 1, dy: 0)
            }
            if row.width > 40 { frame.drawTrailing(place(wording, namesRows: true), in: &row) }
            drawSearch(prompt: wording.searchPrompt, in: row, on: &frame)
        } else {
            let isWide = row.width >= 100
            if row.width > 40 { frame.drawTrailing(place(wording, namesRows: isWide), in: &row) }
            let prompt = isWide ? Line(wording.searchPrompt).truncated(to: 31).padded(to: 20) : Line("Search")
            if row.width > 30 {
                drawSearch(prompt: prompt.text, in: row.removeRight(prompt.width + 2), on: &frame)
                row.removeRight(2)
            }
            drawPicker(in: row, on: &frame)
        }

        guard wording.note != nil || area.height >= 30 && !isSearching else { return }
        let rule = area.removeTop(1)
        frame.drawRule(in: rule)
        if let note = wording.note { frame.draw(Line(" \(note) "), in: rule.insetBy(dx: 2, dy: 0)) }
    }

    private func drawPicker(in row: Rect, on frame: inout Frame) {
        let choices = viewModel.choices
        let picker = Picker(
            titles: choices.map(presenter.title), chosen: choices.firstIndex(of: viewModel.pickedChoice) ?? 0,
            isInEffect: viewModel.search.isEmpty || viewModel.affectsSearch(viewModel.choice)
        ) { [viewModel] in viewModel.choose(choices[$0]) }
        picker.draw(in: row, on: &frame)
    }

    private func drawSearch(prompt: String, in row: Rect, on frame: inout Frame) {
        var row = row
        frame.onClick(in: row) { [searchField] in searchField.isFocused = true }
        frame.draw(Line("/", style: searchField.isFocused ? .strongAccent : .dim), in: row.removeLeft(2))
        searchField.draw(placeholder: prompt, in: row, on: &frame)
    }

    /// The place in the list, as in "3 of 38 stories". The number is padded, so that nothing beside it shifts.
    private func place(_ wording: ListWording, namesRows: Bool) -> Line {
        let qualifiers = Line(wording.qualifiers.joined(separator: ", "), style: .accent)
        guard let count = viewModel.count, count > 0, presenter.substitute == nil else { return qualifiers }
        let total = count.grouped + (viewModel.hasMore ? "+" : "")
        let number = viewModel.place.map { "\($0.number.grouped) of " } ?? ""
        let padding = String(repeating: " ", count: max(0, "\(count.grouped) of ".count - number.count))
        let noun = count == 1 && !viewModel.hasMore ? wording.singular : wording.plural
        let place = Line(padding + number + total + (namesRows || number.isEmpty ? " \(noun)" : ""), style: .dim)
        return qualifiers.spans.isEmpty ? place : qualifiers + Line("  ") + place
    }
}
