import Feeds
import Providers
import Reactive
import ViewModels

/// Find or Lose: its keys, and the layout of its board and panel.
@MainActor
final class GameScreen: Screen {
    private static let narrowestWithPanel: Int = 70
    private static let gap: Int = 2
    private static let smallestPicture: Size = Size(width: 9, height: 3)

    private let model: GameViewModel
    private let context: ScreenContext
    /// How the pictures were last shown; nil when they could not be.
    private var display: GameDisplay?

    init(model: GameViewModel, context: ScreenContext) {
        self.model = model
        self.context = context
    }

    var changes: AnyPublisher<Void, Never> { model.changes }

    var status: Status {
        let credits = Set(model.round?.photos.map(\.provider) ?? [])
        return Status(
            error: model.setback?.kind == .offline ? nil : model.setback,
            credits: Photo.Provider.allCases.filter(credits.contains).map(\.service))
    }

    func draw(in area: Rect, on frame: inout Frame) {
        display = nil
        guard frame.picturesAreOn else {
            let message = "Find or Lose needs pictures, and they are switched off. Set pictures to auto to play."
            return Placeholder(message: Line(message)).draw(in: area, on: &frame)
        }
        var area = area
        let panel = GamePanel(model: model, links: context.navigator.links, keymap: context.keymap)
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
        guard model.isUnderWay else { return actionBetweenGames(for: command) }
        let (row, column) = (model.cursor / 2, model.cursor % 2)
        return switch command {
        case .open, .readOn: Action(command == .open ? "choose" : nil) { [model] in model.choose(model.cursor) }
        case .left: Action("column") { [model] in model.point(at: row * 2) }
        case .right: Action { [model] in model.point(at: row * 2 + 1) }
        case .up: Action("row") { [model] in model.point(at: column) }
        case .down: Action { [model] in model.point(at: 2 + column) }
        case .back: Action("stop") { [model] in model.stop() }
        case .leave: Action { [model] in model.stop() }
        default: nil
        }
    }

    private func actionBetweenGames(for command: KeyCommand) -> Action? {
        let isOver = model.round != nil
        return switch command {
        case .open:
            display.map { display in Action(isOver ? "play again" : "play") { [model] in model.start(on: display) } }
        case .back where isOver: Action("back") { [model] in model.stop() }
        case .enterKey: context.keyAction(after: model.setback)
        default: context.action(for: command, link: model.round?[model.cursor].photo?.link)
        }
    }

    private var board: GameBoard {
        let cursor = model.cursor
        let choose: @MainActor (Int) -> Void = { [model] in model.choose($0) }
        switch model.phase {
        case .idle:
            let marks = model.example.map { [$0.oddPlace: GameBoard.Mark(label: "the odd one", style: .dim)] }
            return GameBoard(round: model.example, marks: marks ?? [:]) { [self] _ in action(for: .open)?.perform() }
        case .dealing, .playing:
            return GameBoard(round: model.round, marks: [cursor: .init(label: "", style: .strongAccent)], click: choose)
        case .found(let round):
            let gain = model.score.gain
            let mark = GameBoard.Mark(label: gain < 0 ? "✓ \(gain)" : "✓ +\(gain)", style: .success)
            return GameBoard(round: round, marks: [round.oddPlace: mark], click: choose)
        case .lost(let round):
            var marks = [round.oddPlace: GameBoard.Mark(label: "the odd one", style: .success)]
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
