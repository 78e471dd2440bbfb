import Feeds

/// An article's numbered links. Each can be opened or copied.
@MainActor
struct LinksDialog: DialogPresenter {
    let title: String = "Links"
    let links: [Document.Link]
    let context: ScreenContext

    func items(for text: String) -> [DialogItem] {
        links.map { link in
            DialogItem(
                id: String(link.number), title: Line("[\(link.number)] ", style: .dim) + Line(link.text),
                detail: Line(link.address.text, style: .dim)
            ) { command in
                context.action(for: command == .open ? .openInBrowser : command, link: link.address)
            }
        }
    }
}
