import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The episodes of a season.
@MainActor
final class SeasonScreen: Screen {
    private static let numberWidth: Int = 4

    private let viewModel: SeasonViewModel
    private let router: Router
    private let pager: Pager = Pager()
    private let page: Memo<PageInputs, Prose> = Memo()

    /// What the typeset page depends on. A soap has hundreds of episodes in a season.
    private struct PageInputs: Equatable {
        var width: Int
        var fetched: Date?
        var error: ServiceError?
        var minute: Date
    }

    init(_ viewModel: SeasonViewModel, router: Router) {
        self.viewModel = viewModel
        self.router = router
    }

    var changes: AnyPublisher<Void, Never> { viewModel.changes }

    var status: ScreenStatus {
        ScreenStatus(
            activity: viewModel.isLoading ? "Loading episodes" : nil, error: viewModel.error,
            date: viewModel.answer?.date, credits: [viewModel.credit], position: pager.position)
    }

    func draw(in area: Rect, on frame: inout Frame) {
        var area = area
        area.removeTop(area.height > 12 ? 1 : 0)
        let column = Pager.column(in: area)
        let inputs = PageInputs(
            width: column.width, fetched: viewModel.answer?.date, error: viewModel.error, minute: frame.minute)
        pager.draw(page.value(for: inputs) { prose(width: inputs.width, now: inputs.minute) }, in: column, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        switch command {
        case .refresh: .reload(viewModel)
        case .nextArticle: Action("season", help: "next, previous season") { [self] in turn(by: 1) }
        case .previousArticle: Action { [self] in turn(by: -1) }
        default: pager.action(for: command) ?? router.action(for: command, link: viewModel.series.link)
        }
    }

    /// The next season takes this one's place, so that going back leads to the series.
    private func turn(by offset: Int) {
        guard let season = viewModel.turn(by: offset) else { return }
        router.go(to: .back)
        router.go(to: .season(season, among: viewModel.seasons, of: viewModel.series))
    }

    private func prose(width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line("\(viewModel.series.title): \(viewModel.season.title)", style: .bold))
        prose.add(Line(viewModel.season.facts, style: .dim))
        let margin = Line().padded(to: Self.numberWidth)
        for episode in viewModel.answer?.value ?? [] {
            let isAwaited = episode.airDate.map { $0.days(from: now) >= 0 } == true
            let day = episode.airDate.map { isAwaited ? "airs \($0.nearDay(at: now))" : $0.writtenDay } ?? "no date yet"
            let heading = [
                Line(episode.title ?? episode.code, style: .bold), Line(day, style: isAwaited ? .accent : .dim),
                Line(episode.runtimeMinutes?.asHoursAndMinutes ?? "", style: .dim),
            ]
            let number = Line("\(episode.number)", style: .accent).padded(to: Self.numberWidth)
            prose.addGap()
            prose.add(rows: heading.dotted.hanging(from: number, to: width, limit: .max))
            if let text = episode.synopsis { prose.add(rows: Line(text).hanging(from: margin, to: width, limit: .max)) }
        }
        if viewModel.answer == nil, let error = viewModel.error {
            prose.addGap()
            prose.add(error, now: now)
        }
        return prose
    }
}

extension SeriesRun.Season {
    var facts: String { [year?.description, episodeCount.counting("episode")].dotted }
}
