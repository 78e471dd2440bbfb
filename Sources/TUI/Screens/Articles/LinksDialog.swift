import Feeds

/// An article's numbered links. Each can be opened or copied.
@MainActor
struct LinksDialog: DialogPresenter {
    let title: String = "Links"
    let links: [Document.Link]
    let router: Router

    var items: [DialogItem] {
        links.map { link in
            DialogItem(
                id: String(link.number), title: Line("[\(link.number)] ", style: .dim) + Line(link.text),
                detail: Line(link.address.text, style: .dim)
            ) { command in
                router.action(for: command == .open ? .openInBrowser : command, link: link.address)
            }
        }
    }
}
