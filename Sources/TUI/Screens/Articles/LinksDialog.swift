import Feeds

/// An article's numbered links. Each can be opened, also by typing its number, or copied.
@MainActor
struct LinksDialog: DialogPresenter {
    let title: String = "Links"
    let isNumbered: Bool = true
    let links: [Document.Link]
    let router: Router

    var items: [DialogItem] {
        links.map { link in
            // An address that was written out has no words of its own.
            let words = link.text == link.address.text ? link.address.webAddress?.host : nil
            return DialogItem(
                id: String(link.number), title: Line("[\(link.number)] ", style: .dim) + Line(words ?? link.text),
                detail: Line(link.address.text, style: .dim)
            ) { command in
                router.action(for: command, target: link.address)
            }
        }
    }
}
