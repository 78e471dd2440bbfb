import ViewModels

/// Asks how much of a list to mark as read. The key that opened it chooses all.
@MainActor
struct MarkReadDialog: DialogPresenter {
    let title: String = "Mark as read"
    let isNumbered: Bool = true
    let list: ArticlesViewModel
    let router: Router

    var items: [DialogItem] {
        let parts: [(part: ListPart, title: String)] = [
            (.all, "The whole list"), (.aboveSelection, "Above here"), (.belowSelection, "Below here"),
            (.olderThan(days: 1), "Older than a day"), (.olderThan(days: 3), "Older than three days"),
            (.olderThan(days: 7), "Older than a week"), (.olderThan(days: 30), "Older than a month"),
        ]
        return parts.enumerated().map { index, offered in
            DialogItem(id: offered.title, title: Line("\(index + 1)  ", style: .dim) + Line(offered.title)) { command in
                command == .open ? mark(offered.part, hint: "mark") : nil
            }
        }
    }

    func action(for command: KeyCommand) -> Action? {
        command == .markAllRead ? mark(.all, hint: "the whole list") : nil
    }

    private func mark(_ part: ListPart, hint: String) -> Action {
        Action(hint) {
            router.go(to: .closeDialog)
            list.markRead(part, named: list.shortTitle)
        }
    }
}
