import Feeds
import ViewModels

/// Shows a service's failure as an alert, and turns keys into what the alert offers.
@MainActor
struct AlertPresenter {
    let viewModel: AlertViewModel
    let keymap: Keymap
    let router: Router

    func alert(for error: ServiceError?, hasContent: Bool) -> Alert? {
        guard let error, let offers = viewModel.offers(after: error, hasContent: hasContent) else { return nil }
        return Alert(error: error, offers: offers.map(\.hint), keymap: keymap)
    }

    func action(for command: KeyCommand, error: ServiceError?, hasContent: Bool) -> Action? {
        switch (command, error) {
        case (.enterKey, _):
            let services = viewModel.servicesTakingAPIKeys(after: error)
            return services.isEmpty ? nil : router.action(to: .apiKey(services))
        case (.doWithoutKey, let error?) where error.service.apiKey != nil:
            return Action { viewModel.doWithoutKey(for: error.service) }
        case (.back, let error?) where viewModel.offers(after: error, hasContent: hasContent)?.contains(.close) == true:
            return Action { viewModel.dismiss(for: error.service) }
        default:
            return nil
        }
    }
}

extension AlertViewModel.Offer {
    fileprivate var hint: (command: KeyCommand, text: String) {
        switch self {
        case .tryAgain: (.refresh, "try again")
        case .doWithoutKey: (.doWithoutKey, "use the keyless sources")
        case .enterKey: (.enterKey, "paste a key")
        case .close: (.back, "close")
        }
    }
}
