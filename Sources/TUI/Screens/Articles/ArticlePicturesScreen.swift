import Feeds
import Reactive
import ViewModels

/// One of an article's pictures, as large as the window allows, over its caption.
@MainActor
final class ArticlePicturesScreen: Screen {
    /// Real pixels that are spread wider than this only make a comic harder to read. Characters need every column.
    private static let widestInPixels: Int = 120
    private static let widestCaption: Int = 100

    private let viewModel: ArticlePicturesViewModel
    private let keymap: Keymap
    private let router: Router
    private let scroller: PictureScroller = PictureScroller()

    init(_ viewModel: ArticlePicturesViewModel, keymap: Keymap, router: Router) {
        self.viewModel = viewModel
        self.keymap = keymap
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        ScreenStatus(activity: viewModel.isLoading ? "Looking for pictures" : nil, position: scroller.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area.insetBy(dx: 1, dy: 0)
        drawHeading(in: area.removeTop(1), on: &frame)
        guard let picture = viewModel.picture else { return drawAbsence(in: area, on: &frame) }

        let lines = caption(of: picture, in: area.size)
        let captionArea = area.removeBottom(lines.count)
        for (index, line) in lines.enumerated() {
            frame.draw(line, in: captionArea.row(index), alignment: .center)
        }
        draw(picture, in: area, on: &frame)
        for neighbour in viewModel.neighbours {
            frame.prefetch(neighbour.address, reach: neighbour.reach, size: area.size, fit: .centered)
        }
        var halves = area
        frame.onClick(in: halves.removeLeft(area.width / 2)) { [viewModel] in viewModel.move(by: -1) }
        frame.onClick(in: halves) { [viewModel] in viewModel.move(by: 1) }
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .viewPictures: Action(help: "back to the article") { [router] in router.go(to: .back) }
        case .refresh: Action { [viewModel] in viewModel.retry() }
        case .open where viewModel.aspect != nil:
            Action(viewModel.fillsWidth ? "whole picture" : "fill the width") { [viewModel] in viewModel.toggleFit() }
        case .openInBrowser: router.action(for: command, link: viewModel.picture?.address)
        // A hint for this would push the one for scrolling off a narrow window.
        case .copyLink: viewModel.picture.map { router.action(to: .clipboard(.web($0.address))) }
        default: scroller.action(for: command) ?? turningAction(for: command)
        }
    }

    private func turningAction(for command: KeyCommand) -> Action? {
        guard viewModel.pictures.count > 1 else { return nil }
        return switch command {
        case .left: Action("browse") { [viewModel] in viewModel.move(by: -1) }
        case .up, .previousArticle: Action(help: "browse") { [viewModel] in viewModel.move(by: -1) }
        case .right, .down, .nextArticle: Action(help: "browse") { [viewModel] in viewModel.move(by: 1) }
        case .readOn: Action(help: "next picture") { [viewModel] in viewModel.move(by: 1) }
        default: nil
        }
    }

    private func drawHeading(in row: Rect, on frame: inout Frame) {
        var row = row
        let count = viewModel.pictures.count
        if count > 0 { frame.drawTrailing(Line("\(viewModel.index + 1) of \(count)"), in: &row) }
        frame.draw(Line(viewModel.title, style: .bold).truncated(to: row.width), in: row)
    }

    private func drawAbsence(in area: Rect, on frame: inout Frame) {
        guard !viewModel.isLoading else { return }
        let failure = viewModel.error.map { " Nothing more came from its page. \($0.message ?? $0.cause)" }
        let message = Line("This article has no pictures.") + Line(failure ?? "", style: .dim)
        Placeholder(message: message).draw(in: area, on: &frame)
    }

    private func caption(of picture: ArticlePicture, in size: Size) -> [Line] {
        let (width, limit) = (min(Self.widestCaption, size.width), max(1, size.height / 6))
        let texts = [picture.caption.map { Line($0) }, picture.hoverText.map { Line($0, style: .italic) }]
        return texts.flatMap { $0?.wrapped(to: width, limit: limit) ?? [] }
    }

    private func draw(_ picture: ArticlePicture, in area: Rect, on frame: inout Frame) {
        let canShow = frame.canShow(picture.address)
        let size = canShow ? widthFillingSize(in: area, on: frame) : nil
        let room = scroller.place(picture.address, size: size ?? area.size, in: area)
        if canShow {
            frame.draw(.address(picture.address, reach: picture.reach), in: room, fit: .centered, clippedTo: area)
        } else {
            let failure = keymap.message("This picture could not be loaded.", "\(.refresh) tries again.")
            let cause = frame.picturesAreOn ? failure : "Pictures are switched off."
            Placeholder(message: Line(keymap.message(cause, "\(.openInBrowser) opens it in the browser.")))
                .draw(in: area, on: &frame)
        }
    }

    /// The cells that the picture takes if it fills the width, and is then too tall for the area.
    private func widthFillingSize(in area: Rect, on frame: Frame) -> Size? {
        guard viewModel.fillsWidth, let aspect = viewModel.aspect else { return nil }
        let hasPixels = frame.pictures.graphics.format?.hasPixels == true
        let columns = hasPixels ? min(area.width, Self.widestInPixels) : area.width
        let rows = frame.rows(forColumns: columns, aspect: aspect)
        return rows > area.height ? Size(width: columns, height: rows) : nil
    }
}
