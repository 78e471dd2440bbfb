import Feeds
import Providers
import Reactive
import ViewModels

/// One photo, as large as the window allows, over its credit.
@MainActor
final class PhotoViewerScreen: Screen {
    private static let browsingHelp: String = "previous, next photo"

    private let viewModel: PhotoViewerViewModel
    private let keymap: Keymap
    private let router: Router

    init(_ viewModel: PhotoViewerViewModel, keymap: Keymap, router: Router) {
        self.viewModel = viewModel
        self.keymap = keymap
        self.router = router
    }

    private var photo: Photo { viewModel.photo }
    private var grid: PhotosViewModel { viewModel.grid }

    var changes: AnyPublisher<Void, Never> { viewModel.changes.merge(with: grid.changes) }

    var status: ScreenStatus {
        ScreenStatus(
            activity: grid.isDownloading(photo) ? "Downloading" : nil, error: grid.error,
            credits: [photo.provider.service],
            position: viewModel.index.map { "\($0 + 1) of \(grid.rows.count)\(grid.hasMore ? "+" : "")" })
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area.insetBy(dx: 1, dy: 0)
        area.removeTop(area.height > 12 ? 1 : 0)
        let caption = area.removeBottom(2)
        let mark = Line.savedMark(if: grid.isSaved(photo))
        let title = Line(photo.title, style: .bold).truncated(to: caption.width - mark.width)
        frame.draw(title + mark, in: caption.row(0), alignment: .center)
        drawCredit(in: caption.row(1), on: &frame)
        drawPicture(in: area, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .left: Action("browse", help: Self.browsingHelp) { [viewModel] in viewModel.move(by: -1) }
        case .up: Action(help: Self.browsingHelp) { [viewModel] in viewModel.move(by: -1) }
        case .nextArticle: Action(help: "next, previous photo") { [viewModel] in viewModel.move(by: 1) }
        case .previousArticle: Action { [viewModel] in viewModel.move(by: -1) }
        case .right, .down, .readOn: Action(help: "next photo") { [viewModel] in viewModel.move(by: 1) }
        case .refresh: Action(help: "load the photo again") { [viewModel] in viewModel.retry() }
        case .open: nil
        default: PhotosPresenter(viewModel: grid, router: router).action(for: command, on: photo)
        }
    }

    private func drawPicture(in area: Rect, on frame: inout Frame) {
        let sizes: [WebAddress] = [photo.picture, photo.thumbnail]
        if let address = sizes.first(where: { frame.canShow($0) }) {
            frame.draw(.address(address), in: area, fit: .centered)
        } else {
            let failure = keymap.message("This picture could not be loaded.", "\(.refresh) tries again.")
            let cause = frame.picturesAreOn ? failure : "Pictures are switched off."
            let advised = keymap.message(cause, "\(.openInBrowser) opens it in the browser.")
            Placeholder(message: Line(photo.link == nil ? cause : advised))
                .draw(in: area, on: &frame)
        }
        for neighbour in viewModel.neighbours {
            frame.prefetch(neighbour.picture, size: area.size, fit: .centered)
        }
        var halves = area
        frame.onClick(in: halves.removeLeft(area.width / 2)) { [viewModel] in viewModel.move(by: -1) }
        frame.onClick(in: halves) { [viewModel] in viewModel.move(by: 1) }
    }

    /// Draws "Photo by A on B", where a click on either name opens its page.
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
            if let link { frame.onClick(in: place) { [router] in router.go(to: .browser(link)) } }
        }
    }
}
