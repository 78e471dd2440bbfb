import FoundationEssentials
import Reactive
import ViewModels

/// The chosen place's forecast, which stands in the list's place while nothing is searched for.
@MainActor
final class ForecastScreen: Screen {
    private static let widestPage: Int = 200

    private let weather: WeatherViewModel
    private let alerts: AlertPresenter
    private let pager: Pager = Pager()
    private let pages: Memo<ForecastPage, [Line]> = Memo()

    init(_ weather: WeatherViewModel, alerts: AlertPresenter) {
        self.weather = weather
        self.alerts = alerts
    }

    private var viewModel: ForecastViewModel? { weather.forecast }

    var changes: AnyPublisher<Void, Never> {
        weather.$forecast.map { $0?.changes.prepend(()) ?? Empty().eraseToAnyPublisher() }
            .switchToLatest()
    }

    var status: ScreenStatus {
        guard let viewModel else { return ScreenStatus() }
        return ScreenStatus(
            activity: viewModel.isLoading && viewModel.forecast != nil ? "Loading" : nil, error: viewModel.error,
            date: viewModel.answer?.date, credits: [viewModel.credit])
    }

    func draw(in area: Rect, on frame: inout Frame) {
        guard let viewModel else { return }
        let alert = alerts.alert(for: viewModel.error, hasContent: viewModel.forecast != nil)
        guard let forecast = viewModel.forecast else {
            if let alert { return alert.draw(in: area, on: &frame) }
            return Placeholder(message: frame.makeSpinner() + Line(" Loading the forecast")).draw(in: area, on: &frame)
        }

        var area = area
        let size = Size(width: min(area.width - (area.width >= 100 ? 4 : 2), Self.widestPage), height: area.height)
        let banner = area.removeBottom(alert?.bannerHeight(width: area.width, now: frame.now) ?? 0)

        frame.expire(after: .seconds(60 - frame.now.timeIntervalSince(frame.minute).rounded(.down)))
        let page = ForecastPage(forecast: forecast, units: viewModel.units, now: frame.minute, size: size)
        var prose = Prose(width: size.width)
        prose.add(rows: pages.value(for: page) { page.lines })
        pager.draw(prose, in: area.centered(size), on: &frame)
        alert?.drawBanner(in: banner, on: &frame)
    }

    func action(for command: KeyCommand) -> Action? {
        guard let viewModel else { return nil }
        let other = viewModel.units.other
        return switch command {
        case .refresh: Action(viewModel.error == nil ? nil : "try again") { viewModel.reload() }
        case .switchUnits:
            Action(other.temperatureSymbol, help: "switch to \(other) (\(other.temperatureSymbol))") {
                viewModel.switchUnits()
            }
        default:
            alerts.action(for: command, error: viewModel.error, hasContent: viewModel.forecast != nil)
                ?? pager.action(for: command)
        }
    }
}
