import Feeds
import FoundationEssentials
import Providers
import ViewModels

/// The words beside the board: the rules before a game, and then the score and what to look for.
@MainActor
struct GamePanel {
    static let width: Int = 24
    static let height: Int = 18
    private static let promptHeight: Int = 3

    let viewModel: GameViewModel
    let keymap: Keymap
    let router: Router

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        var prose = Prose(width: area.width)
        if case .idle = viewModel.phase {
            addIntroduction(to: &prose)
        } else {
            for photo in photos.reversed() {
                drawCredit(for: photo, in: area.removeBottom(1), alignment: .leading, on: &frame)
            }
            addScore(to: &prose)
            prose.addGap()
            // The prompt always has the same room, so that nothing jumps while the player is looking for a change.
            let prompt = prompt(on: &frame).wrapped(to: area.width, limit: Self.promptHeight)
            prose.add(rows: prompt + Array(repeating: Line(), count: Self.promptHeight - prompt.count))
            prose.add(Line(fallbackMessage(now: frame.now) ?? "", style: .dim))
        }
        prose.draw(in: area, on: &frame)
    }

    /// All that fits above the board in a narrow window.
    func summary(on frame: inout Frame) -> Line {
        if case .idle = viewModel.phase { return Line("Find or Lose  ", style: .strongAccent) + prompt(on: &frame) }
        return Line("Level \(viewModel.score.level) · ")
            + Line("\(viewModel.score.points.grouped)  ", style: .strongAccent)
            + prompt(on: &frame)
    }

    /// What fits under the board in a narrow window: the photographers, or why there are none.
    func drawFootnote(in row: Rect, on frame: inout Frame) {
        guard !photos.isEmpty else {
            return frame.draw(Line(fallbackMessage(now: frame.now) ?? "", style: .dim), in: row, alignment: .center)
        }
        var rest = row
        for photo in photos {
            let place = rest.removeLeft(row.width / photos.count).insetBy(dx: 1, dy: 0)
            drawCredit(for: photo, in: place, alignment: .center, on: &frame)
        }
    }

    private func addIntroduction(to prose: inout Prose) {
        prose.add(rows: BlockLetters.lines(of: "FIND", style: .accent))
        let lose = BlockLetters.lines(of: "LOSE", style: .plain)
        prose.add(rows: zip(["   ", "or ", "   "], lose).map { Line($0, style: .italic) + $1 })
        prose.addParagraph("Three are the same.\nFind the odd one.")
        prose.addParagraph(
            "A round adds \(Score.roundPoints) points, and the clock takes 100 a second. One wrong choice ends it.",
            style: .dim)
        prose.addGap()
        prose.add(Line(keymap.text(of: "\(.open)"), style: .strongAccent) + Line(" to play"))
        prose.add(best)
    }

    private func addScore(to prose: inout Prose) {
        let score = viewModel.score
        prose.add(Line("Level \(score.level)", style: .bold))
        prose.add(rows: BlockLetters.lines(of: String(score.points), style: .accent))
        // The bar is what is left of this round's points.
        let left = max(0, score.gain) / Score.tickPoints
        let bar = Line(String(repeating: "━", count: left), style: left > 5 ? .accent : .warning)
        let spent = String(repeating: "·", count: Score.roundPoints / Score.tickPoints - left)
        prose.add(rows: [bar + Line(spent, style: .rule)])
        prose.add(best)
    }

    private var best: Line {
        let best = viewModel.best
        return best.level == 0 ? Line() : Line("Best \(best.points.grouped) · level \(best.level)", style: .dim)
    }

    private func prompt(on frame: inout Frame) -> Line {
        switch viewModel.phase {
        case .idle:
            return Line(keymap.text(of: "\(.open) to play"))
        case .dealing:
            return frame.makeSpinner() + Line(" Fetching pictures")
        case .playing(let round):
            let isSecret = viewModel.score.level >= Alteration.firstSecretLevel
            return Line(isSecret ? "No more hints." : "One is \(round.difference).")
        case .found:
            return Line("✓ Found it.", style: .success)
        case .lost(let round):
            let praise = viewModel.best == viewModel.bestBeforeGame || viewModel.score.level == 1 ? "" : " A new best!"
            return Line("Game over.", style: .bold) + Line(" The odd one was \(round.difference).")
                + Line(praise, style: .strongAccent)
        }
    }

    private func fallbackMessage(now: Date) -> String? {
        guard let error = viewModel.providerError else { return nil }
        let fallbackService = viewModel.fallbackService.map { "photos from \($0.name)" } ?? "drawn pictures"
        return switch error.kind {
        case .offline: "No network, so playing on \(fallbackService)."
        case .rateLimited: "\(error.cause) \(error.remedy(now: now)) Playing on \(fallbackService)."
        default: "\(error.cause) Playing on \(fallbackService)."
        }
    }

    private var photos: [Photo] { viewModel.round?.photos ?? [] }

    private func drawCredit(for photo: Photo, in place: Rect, alignment: Alignment, on frame: inout Frame) {
        let credit = Line("© \(photo.photographer ?? photo.provider.service.name)", style: .dim)
        frame.draw(credit, in: place, alignment: alignment)
        if let page = photo.photographerPage ?? photo.link {
            frame.onClick(in: place) { router.go(to: .browser(page)) }
        }
    }
}

extension Round {
    fileprivate var difference: String {
        switch alteration {
        case nil: "another picture"
        case .mirrored: "mirrored"
        case .tinted: "tinted"
        case .cropped: "zoomed in"
        }
    }
}
