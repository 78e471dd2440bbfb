import Reactive
import ViewModels

/// Find or Lose: its keys, and the layout of its board and panel.
@MainActor
final class GameScreen: Screen {
    private static let narrowestWithPanel: Int = 70
    private static let gap: Int = 2
    private static let smallestPicture: Size = Size(width: 9, height: 3)

    private let viewModel: GameViewModel
    private let alerts: AlertPresenter
    private let keymap: Keymap
    private let router: Router
    /// How the pictures were last shown, or nil when they could not be.
    private var display: GameDisplay?

    init(_ viewModel: GameViewModel, alerts: AlertPresenter, keymap: Keymap, router: Router) {
        self.viewModel = viewModel
        self.alerts = alerts
        self.keymap = keymap
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        ScreenStatus(
            error: viewModel.providerError?.isUnreachable == true ? nil : viewModel.providerError,
            credits: viewModel.credits
        )
    }

    func draw(in area: Rect, on frame: inout Frame) {
        display = nil
        guard frame.picturesAreOn else {
            let message = "Find or Lose needs pictures, and they are switched off. Set pictures to auto to play."
            return Placeholder(message: Line(message)).draw(in: area, on: &frame)
        }
        var area = area
        let panel = GamePanel(viewModel: viewModel, keymap: keymap, router: router)
        let hasPanel = area.width >= Self.narrowestWithPanel && area.height >= 16
        if !hasPanel {
            frame.draw(panel.summary(on: &frame), in: area.removeTop(1), alignment: .center)
            panel.drawFootnote(in: area.removeBottom(1), on: &frame)
        }

        let margin = hasPanel ? Self.gap + GamePanel.width : 0
        let picture = GameBoard.pictureSize(within: Size(width: area.width - margin, height: area.height), on: frame)
        guard picture.width >= Self.smallestPicture.width, picture.height >= Self.smallestPicture.height else {
            return Placeholder(message: Line("The window is too small to play in.")).draw(in: area, on: &frame)
        }
        let graphics = frame.pictures.graphics
        display = GameDisplay(width: graphics.pixels(for: picture).width, hasColour: graphics.showsTints)

        let size = GameBoard.size(around: picture)
        var whole = area.centered(Size(width: size.width + margin, height: size.height))
        board.draw(in: whole.removeLeft(size.width), on: &frame)
        guard hasPanel else { return }
        whole.removeLeft(Self.gap)
        // The panel lines up with the pictures, unless they are too short for it.
        let height = max(size.height - 2, min(area.height, GamePanel.height))
        let rows = area.centered(Size(width: area.width, height: height))
        panel.draw(in: Rect(x: whole.x, y: rows.y, width: whole.width, height: height), on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        guard viewModel.isUnderWay else { return actionBetweenGames(for: command) }
        let (row, column) = (viewModel.cursor / 2, viewModel.cursor % 2)
        return switch command {
        case .open, .readOn:
            Action(command == .open ? "choose" : nil, help: "choose this picture") { [viewModel] in
                viewModel.choose(viewModel.cursor)
            }
        case .left: Action("column", help: "left, right picture") { [viewModel] in viewModel.point(at: row * 2) }
        case .right: Action { [viewModel] in viewModel.point(at: row * 2 + 1) }
        case .up: Action("row", help: "upper, lower picture") { [viewModel] in viewModel.point(at: column) }
        case .down: Action { [viewModel] in viewModel.point(at: 2 + column) }
        case .back: Action("stop", help: "stop the game") { [viewModel] in viewModel.stop() }
        case .leave: Action(help: "stop the game") { [viewModel] in viewModel.stop() }
        default: nil
        }
    }

    private func actionBetweenGames(for command: KeyCommand) -> Action? {
        let isOver = viewModel.round != nil
        return switch command {
        case .open:
            display.map { display in
                Action(isOver ? "play again" : "play") { [viewModel] in viewModel.start(on: display) }
            }
        case .back where isOver: Action("back") { [viewModel] in viewModel.stop() }
        case .enterKey: alerts.action(for: command, error: viewModel.providerError, hasContent: true)
        default: router.action(for: command, link: viewModel.round?[viewModel.cursor].photo?.link)
        }
    }

    private var board: GameBoard {
        let cursor = viewModel.cursor
        let choose: @MainActor (Int) -> Void = { [viewModel] in viewModel.choose($0) }
        switch viewModel.phase {
        case .idle:
            let marks = viewModel.example.map { [$0.oddSlot: GameBoard.Mark(label: "the odd one", style: .dim)] }
            return GameBoard(round: viewModel.example, marks: marks ?? [:]) { [self] _ in
                action(for: .open)?.perform()
            }
        case .dealing, .playing:
            let mark = GameBoard.Mark(label: "", style: Style(foreground: .selection, attributes: .bold))
            return GameBoard(round: viewModel.round, marks: [cursor: mark], click: choose)
        case .found(let round):
            let gain = viewModel.score.gain
            let mark = GameBoard.Mark(label: gain < 0 ? "✓ \(gain)" : "✓ +\(gain)", style: .success)
            return GameBoard(round: round, marks: [round.oddSlot: mark], click: choose)
        case .lost(let round):
            var marks = [round.oddSlot: GameBoard.Mark(label: "the odd one", style: .success)]
            marks[cursor] = GameBoard.Mark(label: "✗ your choice", style: .failure)
            return GameBoard(round: round, marks: marks, click: choose)
        }
    }
}

extension Graphics {
    fileprivate var showsTints: Bool {
        format != .ascii && format != .cells(.colors8) && format != .cells(.colors16)
    }
}
