import Feeds
import ViewModels

/// The find bar of a thread, which counts comments and can narrow the thread to them.
@MainActor
struct ThreadFindBar {
    private let viewModel: ThreadViewModel
    private let bar: FindBar
    private let didMove: @MainActor () -> Void

    /// `didMove` is called after anything that may have selected another comment or hidden some.
    init(_ viewModel: ThreadViewModel, didMove: @escaping @MainActor () -> Void) {
        self.viewModel = viewModel
        self.didMove = didMove
        bar = FindBar { text in
            viewModel.query = text
            didMove()
        } onEnd: {
            viewModel.endFind()
        }
    }

    var focusedField: TextField? { bar.focusedField }
    var isActive: Bool { bar.isActive }

    func draw(in row: Rect, on frame: inout Frame) {
        let placeholder =
            viewModel.showsMatchesOnly ? "Show only comments with, say, remote swift -crypto" : "Find in this thread"
        bar.draw(placeholder: placeholder, summary: summary, in: row, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        if command == .filter { return viewModel.outline.comments.isEmpty ? nil : narrowAction }
        return bar.action(for: command) { direction in
            viewModel.selectMatch(going: direction)
            didMove()
        }
    }

    /// As in "3 of 12 comments".
    private var summary: Line {
        guard viewModel.find.isActive, viewModel.answer != nil else { return Line() }
        let count = viewModel.find.matches.count
        guard count > 0 else { return Line("No match", style: .dim) }
        let place = viewModel.matchOrdinal.map { "\($0.grouped) of" } ?? "in"
        let mark = Line(viewModel.outline.isNarrowed ? "matches only  " : "", style: .accent)
        return mark + Line("\(place) \(count.counting("comment"))", style: .dim)
    }

    /// With nothing typed yet, narrowing begins a find.
    private var narrowAction: Action {
        guard !viewModel.showsMatchesOnly else {
            return Action("show all", help: "show the whole thread") { viewModel.setShowsMatchesOnly(false) }
        }
        return Action(bar.hasText ? "matches only" : "filter", help: "show only matching comments") {
            viewModel.setShowsMatchesOnly(true)
            if bar.hasText { didMove() } else { bar.focus() }
        }
    }
}
