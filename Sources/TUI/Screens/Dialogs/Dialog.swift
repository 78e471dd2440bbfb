import Reactive

/// A box over the screen, with a text field, a message and a list to choose from, each of them optional.
@MainActor
final class Dialog: Screen {
    private static let width: Int = 70

    private let presenter: any DialogPresenter
    private let field: TextField
    private let rowList: RowList<DialogItem> = RowList(isSpaced: false)
    /// Where the selection was moved to, and for which text: an edit returns it to the top.
    private var moved: (index: Int, text: String) = (0, "")
    /// The digits typed so far of a number that may go on.
    private var typedNumber: Int = 0

    init(_ presenter: any DialogPresenter) {
        self.presenter = presenter
        field = TextField { presenter.textChanged(to: $0) }
        field.isFocused = true
        field.isSecret = presenter.isSecret
    }

    var changes: AnyPublisher<Void, Never> { presenter.changes }
    var focusedField: TextField? { presenter.placeholder == nil ? nil : field }

    func draw(in area: Rect, on frame: inout Frame) {
        let width = min(Self.width, area.width - Box.margin.width)
        let message = presenter.message(width: width, on: &frame)
        let items = presenter.items
        let heights = [
            focusedField == nil ? 0 : 1, message.rows.count, items.reduce(0) { $0 + lines(of: $1, width: width).count },
        ]
        let height = presenter.fixedHeight ?? heights.filter { $0 > 0 }.reduce(1) { $0 + $1 + 1 }

        let box = Box(title: Line(presenter.title, style: .bold))
        var inside = box.draw(around: Size(width: width, height: height), in: area, on: &frame)
        inside = inside.insetBy(dx: 0, dy: inside.height > 2 ? 1 : 0)
        if let placeholder = presenter.placeholder {
            var row = inside.removeTop(2).row(0)
            frame.draw(Line("›", style: .strongAccent), in: row.removeLeft(2))
            field.draw(placeholder: placeholder, in: row, on: &frame)
        }
        if !message.rows.isEmpty { message.draw(in: inside.removeTop(message.rows.count + 1), on: &frame) }

        guard let selection = selection(among: items) else { return }
        rowList.draw(items, selection: selection, in: inside, on: &frame) {
            items[$0].action(.open)?.perform()
        } content: { item, _ in
            RowContent(lines: lines(of: item, width: width))
        }
    }

    func action(for command: KeyCommand) -> Action? {
        let items = presenter.items
        guard let selection = selection(among: items) else { return presenter.action(for: command) }
        guard let offset = rowList.offset(for: command, count: items.count) else {
            guard let action = items[selection].action(command) else { return presenter.action(for: command) }
            return Action(action.hint, help: action.help) { [self] in
                typedNumber = 0
                action.perform()
            }
        }
        return Action(command == .up && items.count > 1 ? "move" : nil) { [self] in
            moved = (max(0, selection + offset), field.text)
            typedNumber = 0
        }
    }

    /// In a numbered list a digit selects its item, and opens it as soon as no further digit could follow.
    func action(forKey key: Key) -> Action? {
        guard presenter.isNumbered, case .character(let character) = key, let digit = Int(String(character)) else {
            return nil
        }
        return Action { [self] in
            let items = presenter.items
            let number = [typedNumber * 10 + digit, digit].first { items.indices.contains($0 - 1) }
            typedNumber = number ?? 0
            guard let number else { return }
            moved = (number - 1, field.text)
            guard number * 10 > items.count else { return }
            typedNumber = 0
            items[number - 1].action(.open)?.perform()
        }
    }

    private func selection(among items: [DialogItem]) -> Int? {
        items.isEmpty ? nil : min(moved.text == field.text ? moved.index : 0, items.count - 1)
    }

    private func lines(of item: DialogItem, width: Int) -> [Line] {
        let titles = item.wrapsTitle ? item.title.wrapped(to: width - 3, limit: 3) : [item.title]
        return (titles + (item.detail?.wrapped(to: width - 2, limit: 3) ?? [])).map { Line(" ") + $0 }
    }
}
