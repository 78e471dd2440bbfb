import Feeds
import FoundationEssentials
import Providers
import Reactive
import ViewModels

/// The chosen place's forecast, which stands in the list's place while nothing is searched for.
@MainActor
final class ForecastScreen: Screen {
    private static let widestPage: Int = 140

    private let weather: WeatherViewModel
    private let context: ScreenContext
    private let pager: Pager = Pager()
    private let pages: Memo<ForecastPage, [Line]> = Memo()

    init(_ weather: WeatherViewModel, context: ScreenContext) {
        self.weather = weather
        self.context = context
    }

    private var model: DetailViewModel<Forecast>? { weather.forecast }
    private var trouble: AlertPresenter {
        AlertPresenter(error: model?.error, hasContent: model?.value != nil, context: context)
    }

    var changes: AnyPublisher<Void, Never> {
        weather.$forecast.map { $0?.changes.prepend(()) ?? Empty().eraseToAnyPublisher() }
            .switchToLatest()
            .merge(with: context.services.units.changes)
    }

    var status: Status {
        Status(
            activity: model?.isLoading == true && model?.value != nil ? "Loading" : nil, error: model?.error,
            date: model?.answer?.date, credits: [context.services.weatherProvider.service])
    }

    func draw(in area: Rect, on frame: inout Frame) {
        let alert = trouble.alert
        guard let forecast = model?.value else {
            if let alert { return alert.draw(in: area, on: &frame) }
            return Placeholder(message: frame.spinner() + Line(" Loading the forecast")).draw(in: area, on: &frame)
        }
        var area = area
        let size = Size(width: min(area.width - (area.width >= 100 ? 4 : 2), Self.widestPage), height: area.height)
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)

        let second = frame.now.timeIntervalSince1970.truncatingRemainder(dividingBy: 60)
        frame.expire(after: .seconds(60 - second.rounded(.down)))
        let page = ForecastPage(
            forecast: forecast, units: context.services.units.current, now: frame.now - second, size: size)
        var prose = Prose(width: size.width)
        prose.add(rows: pages.value(for: page) { page.lines })
        pager.draw(prose, in: area.centered(size), on: &frame)
        alert?.drawBanner(in: banner, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        let units = context.services.units
        return switch command {
        case .refresh: Action(model?.error == nil ? nil : "try again") { [model] in model?.reload() }
        case .switchUnits: Action(units.current.other.temperatureSymbol) { units.toggle() }
        default: trouble.action(for: command) ?? pager.action(for: command)
        }
    }
}
