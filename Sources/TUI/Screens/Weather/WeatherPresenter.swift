import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The Weather tab: saved places in the picker, and under it a search's matches or the chosen place's forecast.
@MainActor
struct WeatherPresenter: ListPresenter {
    let context: ScreenContext
    private let weather: WeatherViewModel
    private let forecast: ForecastScreen

    init(weather: WeatherViewModel, context: ScreenContext) {
        self.weather = weather
        self.context = context
        forecast = ForecastScreen(weather, context: context)
    }

    var model: ListViewModel<PlaceSearch> { weather.list }
    var otherChanges: AnyPublisher<Void, Never> { forecast.changes.merge(with: places.changes) }
    var standIn: (any Screen)? { shown == nil ? nil : forecast }

    var wording: ListWording {
        ListWording(
            singular: "place", plural: "places", searchPrompt: "Search for a town or a postcode", choiceName: "place",
            whenEmpty: places.items == nil
                ? "" : context.keymap.say("Where are you?", "Press \(.search) and type a town or a postcode."),
            note: shown.map { $0.fullName + (places.contains($0) ? " ★" : "") })
    }

    private var places: ShelfStore<Place> { context.services.places }
    private var shown: Place? { model.search.isEmpty ? model.choice : nil }

    /// Namesakes get as much of their surroundings as it takes to tell them apart.
    func title(of choice: Place?) -> String {
        guard let place = choice else { return "No place yet" }
        let namesakes = model.choices.compactMap { $0 }.filter { $0.name == place.name && $0.id != place.id }
        guard !namesakes.isEmpty else { return place.name }
        let telling = [place.region, place.country, place.district].compactMap { $0 }.first { part in
            !namesakes.contains { $0.surroundings.contains(part) }
        }
        return telling.map { "\(place.name), \($0)" } ?? place.fullName
    }

    func lines(for place: Place, in setting: RowLayout) -> [Line] {
        let facts = Line(place.surroundings.joined(separator: ", "), style: .dim)
        return setting.lines(title: place.name, facts: facts + .savedMark(if: places.contains(place)))
    }

    func preview(of place: Place, figure: Figure?, width: Int, now: Date) -> Prose {
        var prose = Prose(width: width)
        prose.add(Line(place.name, style: .bold) + .savedMark(if: places.contains(place)))
        prose.addGap()
        prose.addFact("District", Line(place.district ?? ""))
        prose.addFact("Region", Line(place.region ?? ""))
        prose.addFact("Country", Line(place.country ?? ""))
        prose.addFact("Position", Line(place.position))
        return prose
    }

    func action(for command: KeyCommand, on match: Place?) -> Action? {
        switch (command, match ?? shown) {
        case (.open, let place?) where match != nil:
            Action("forecast") { weather.show(place) }
        case (.save, let place?):
            Action(places.contains(place) ? "remove" : "save") { context.services.toggleSaved(place) }
        default:
            nil
        }
    }
}

extension Place {
    /// "26.01° N, 80.15° W".
    fileprivate var position: String {
        let parts = [(latitude, latitude < 0 ? "S" : "N"), (longitude, longitude < 0 ? "W" : "E")]
        return parts.map { "\((abs($0) * 100).rounded() / 100)° \($1)" }.joined(separator: ", ")
    }
}

extension ScreenContext {
    /// Goes to the Weather tab, with a place's forecast in view.
    func showWeather(at place: Place) {
        navigator.overlay = nil
        navigator.screen?.focusedField?.isFocused = false
        navigator.app.show(.weather)
        if case .weather(let weather) = navigator.app.current.model { weather.show(place) }
    }
}
