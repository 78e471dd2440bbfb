import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The Weather tab: saved places in the picker, and under it a search's matches or the chosen place's forecast.
@MainActor
struct WeatherPresenter: ListPresenter {
    let viewModel: WeatherViewModel
    private let forecast: ForecastScreen

    init(_ viewModel: WeatherViewModel, alerts: AlertPresenter) {
        self.viewModel = viewModel
        forecast = ForecastScreen(viewModel, alerts: alerts)
    }

    var isCompact: Bool { true }
    var substitute: (any Screen)? { viewModel.shownPlace == nil ? nil : forecast }
    var substituteChanges: AnyPublisher<Void, Never> { forecast.changes }

    var wording: ListWording {
        let invitation: ListWording.EmptyState = ("Where are you?", "Press \(.search) and type a town or a postcode.")
        return ListWording(
            singular: "place", plural: "places", searchPrompt: "Search for a town or a postcode", choiceName: "place",
            whenEmpty: viewModel.hasReadSavedPlaces ? invitation : ("", ""),
            note: viewModel.shownPlace.map { $0.fullName + (viewModel.isSaved($0) ? " ★" : "") })
    }

    /// Namesakes get as much of their surroundings as it takes to tell them apart.
    func title(of choice: Place?) -> String {
        guard let place = choice else { return "No place yet" }
        let namesakes = viewModel.choices.compactMap { $0 }.filter { $0.name == place.name && $0.id != place.id }
        guard !namesakes.isEmpty else { return place.name }
        let telling = [place.region, place.country, place.district].compactMap { $0 }.first { part in
            !namesakes.contains { $0.surroundings.contains(part) }
        }
        return telling.map { "\(place.name), \($0)" } ?? place.fullName
    }

    func lines(for place: Place, in layout: RowLayout) -> [Line] {
        let name = Line(" \(place.name)", style: .bold).highlighting(layout.search)
        let surroundings = Line("  " + place.surroundings.joined(separator: ", "), style: .dim)
        let mark = Line.savedMark(if: viewModel.isSaved(place))
        return [(name + surroundings).truncated(to: layout.width - mark.width) + mark]
    }

    func preview(of place: Place, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(place.name, style: .bold) + .savedMark(if: viewModel.isSaved(place)))
        prose.addGap()
        prose.addFact("District", Line(place.district ?? ""))
        prose.addFact("Region", Line(place.region ?? ""))
        prose.addFact("Country", Line(place.country ?? ""))
        prose.addFact("Position", Line(place.position))
        return prose
    }

    func action(for command: KeyCommand, on match: Place?) -> Action? {
        switch (command, match ?? viewModel.shownPlace) {
        case (.open, let place?) where match != nil:
            Action("forecast") { viewModel.show(place) }
        case (.open, .some):
            forecast.openAction
        case (.save, let place?):
            toggleSaved(place)
        default:
            nil
        }
    }

    private func toggleSaved(_ place: Place) -> Action {
        let verb = viewModel.isSaved(place) ? "remove" : "save"
        return Action(verb, help: "\(verb) this place") { viewModel.toggleSaved(place) }
    }
}

extension Place {
    /// The latitude and longitude, as in "26.01° N, 80.15° W".
    fileprivate var position: String {
        let parts = [(latitude, latitude < 0 ? "S" : "N"), (longitude, longitude < 0 ? "W" : "E")]
        return parts.map { "\((abs($0) * 100).rounded() / 100)° \($1)" }.joined(separator: ", ")
    }
}
