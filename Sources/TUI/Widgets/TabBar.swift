import Providers
import ViewModels

/// The top row: the application's name, the tabs, the weather where there is room, and the SAMPLE mark.
@MainActor
struct TabBar {
    /// How the other tabs are labelled, from the widest way to the narrowest.
    private enum Wording {
        case spaced, tight, numbers
    }

    private static let name: Line = Line(" newsreel ", style: .strongAccent)

    let current: Tab
    let isSample: Bool
    let weather: StatusViewModel.Weather?
    let choose: @MainActor (Tab) -> Void

    func draw(in row: Rect, on frame: inout Frame) {
        var row = row
        if isSample { frame.drawTrailing(Line(" SAMPLE ", style: .bold.adding(.reversed)), in: &row) }

        var labels = self.labels(.spaced)
        if Self.width(of: labels) + Self.name.width <= row.width {
            frame.draw(Self.name, in: row.removeLeft(Self.name.width))
        }
        for wording in [Wording.tight, .numbers] where Self.width(of: labels) > row.width {
            labels = self.labels(wording)
        }
        for (tab, label) in zip(Tab.allCases, labels) {
            let area = row.removeLeft(label.width)
            frame.draw(label, in: area)
            frame.onClick(in: area) { choose(tab) }
        }
        drawWeather(in: row.insetBy(dx: 1, dy: 0), on: &frame)
    }

    private func drawWeather(in room: Rect, on frame: inout Frame) {
        guard let weather else { return }
        var room = room
        let note = Line(weather.forecast.summary(for: weather.place, units: weather.units, now: frame.now), style: .dim)
        guard note.width < room.width else { return }
        let area = room.removeRight(note.width)
        frame.draw(note, in: area)
        frame.onClick(in: area) { choose(.weather) }
    }

    private static func width(of labels: [Line]) -> Int { labels.reduce(0) { $0 + $1.width } }

    private func labels(_ wording: Wording) -> [Line] { Tab.allCases.map { label(for: $0, wording) } }

    private func label(for tab: Tab, _ wording: Wording) -> Line {
        if tab == current { return Line(" \(tab.number) \(tab.title) ", style: .strongAccent.adding(.reversed)) }
        let number = Line(" \(tab.number) ", style: .dim)
        return switch wording {
        case .spaced: number + Line("\(tab.title) ")
        case .tight: number + Line(tab.title)
        case .numbers: number
        }
    }
}

extension Tab {
    var title: String {
        switch self {
        case .today: "Today"
        case .news: "News"
        case .sources: "Sources"
        case .movies: "Movies"
        case .hackerNews: "HN"
        case .weather: "Weather"
        case .photos: "Photos"
        case .game: "Game"
        }
    }
}
