import Feeds
import Providers
import Reactive
import ViewModels

/// One photo, as large as the window allows, over its credit. Moving on from it moves through the grid beneath.
@MainActor
final class PhotoViewerScreen: Screen {
    private let list: ListViewModel<PhotoShelf>
    private let context: ScreenContext
    /// It stays on the screen even when it leaves the list, as it does on being unsaved.
    private var photo: Photo

    init(_ photo: Photo, in list: ListViewModel<PhotoShelf>, context: ScreenContext) {
        self.photo = photo
        self.list = list
        self.context = context
    }

    private var album: PhotoStore { context.services.album }
    private var index: Int? { list.rows.firstIndex { $0.id == photo.id } }

    var changes: AnyPublisher<Void, Never> { list.changes.merge(with: album.allChanges) }

    var status: Status {
        Status(
            activity: album.fetching.contains(photo.id) ? "Downloading" : nil, error: list.error,
            credits: [photo.provider.service],
            position: index.map { "\($0 + 1)/\(list.rows.count)\(list.hasMore ? "+" : "")" })
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        frame.drawRule(in: area.removeTop(1))
        area = area.insetBy(dx: 1, dy: 0)
        let caption = area.removeBottom(2)
        let mark = Line.savedMark(if: album.shelf.contains(photo))
        let title = Line(photo.title, style: .bold).truncated(to: caption.width - mark.width)
        frame.draw(title + mark, in: caption.row(0), alignment: .center)
        drawCredit(in: caption.row(1), on: &frame)
        drawPicture(in: area, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .left: Action("browse") { [self] in move(by: -1) }
        case .up, .previousArticle: Action { [self] in move(by: -1) }
        case .right, .down, .readOn, .nextArticle: Action { [self] in move(by: 1) }
        case .refresh: Action { [context] in context.services.pictures.retryFailures() }
        default: context.action(for: command, on: photo)
        }
    }

    private func drawPicture(in area: Rect, on frame: inout Frame) {
        let sizes: [WebAddress] = [photo.picture, photo.thumbnail]
        if let address = sizes.first(where: { frame.canShow($0) }) {
            frame.draw(.address(address), in: area, fit: .centered)
        } else {
            let failure = context.keymap.say("This picture could not be loaded.", "\(.refresh) tries again.")
            let cause = frame.picturesAreOn ? failure : "Pictures are switched off."
            let advised = context.keymap.say(cause, "\(.openInBrowser) opens it in the browser.")
            Placeholder(message: Line(photo.link == nil ? cause : advised))
                .draw(in: area, on: &frame)
        }
        for neighbour in [1, -1].compactMap(neighbour) {
            frame.prefetch(list.rows[neighbour].picture, size: area.size, fit: .centered)
        }
        var halves = area
        frame.onClick(in: halves.removeLeft(area.width / 2)) { [self] in move(by: -1) }
        frame.onClick(in: halves) { [self] in move(by: 1) }
    }

    /// "Photo by A on B", where a click on either name opens its page.
    private func drawCredit(in row: Rect, on frame: inout Frame) {
        var parts: [(text: String, link: WebAddress?)] = [
            ("Photo on ", nil), (photo.provider.service.name, photo.link),
        ]
        if let name = photo.photographer {
            let short = Line(name).truncated(to: max(8, row.width - 48)).text
            parts.replaceSubrange(..<1, with: [("Photo by ", nil), (short, photo.photographerPage), (" on ", nil)])
        }
        let size = photo.width.flatMap { width in photo.height.map { "\(width) × \($0)" } }
        parts += [photo.licence, size].compactMap { $0.map { (" · \($0)", nil) } }

        var rest = row.centered(Size(width: parts.reduce(0) { $0 + $1.text.columns }, height: 1))
        for (text, link) in parts {
            let place = rest.removeLeft(text.columns)
            frame.draw(Line(text, style: link == nil ? .dim : .link), in: place)
            if let link { frame.onClick(in: place) { [context] in context.navigator.links.open(link) } }
        }
    }

    private func neighbour(at offset: Int) -> Int? {
        // A photo that has left the list has given its place to the next.
        let wanted = index.map { $0 + offset } ?? list.selection.map { $0 + min(0, offset) }
        return wanted.flatMap { list.rows.indices.contains($0) ? $0 : nil }
    }

    private func move(by offset: Int) {
        guard let neighbour = neighbour(at: offset) else { return }
        photo = list.rows[neighbour]
        list.select(neighbour)
    }
}
