import Feeds
import Reactive

/// Decides when a service's failure on one tab deserves an alert, and what the user can do about it.
@MainActor
package final class AlertViewModel: ObservableObject {
    package enum Offer {
        case tryAgain, doWithoutKey, enterKey, close
    }

    @Published private var dismissed: Set<Service> = []

    private let services: [Service]
    private let apiKeys: APIKeyStore

    /// `services` are those whose API keys add to the tab.
    init(services: [Service], apiKeys: APIKeyStore) {
        self.services = services
        self.apiKeys = apiKeys
        apiKeys.$dismissedAlerts.assign(to: &$dismissed)
    }

    /// What the alert offers, or nil if there is no alert. A failure that leaves nothing to show always gets one.
    package func offers(after error: ServiceError, hasContent: Bool) -> [Offer]? {
        let offers: [Offer] = error.service.apiKey == nil ? [.tryAgain] : [.tryAgain, .doWithoutKey, .enterKey]
        guard hasContent else { return offers }
        // Beside content, only a failure that the user must act on gets one, until it is closed.
        let needsAction = error.service.apiKey != nil && !error.isUnreachable && !dismissed.contains(error.service)
        return needsAction ? offers + [.close] : nil
    }

    /// The services that a pasted API key could be for: the one that has failed, or else all of the tab's.
    package func servicesTakingAPIKeys(after error: ServiceError?) -> [Service] {
        guard apiKeys.canSave else { return [] }
        return services.first { $0 == error?.service }.map { [$0] } ?? services
    }

    package func doWithoutKey(for service: Service) {
        apiKeys.use(nil, for: service)
    }

    package func dismiss(for service: Service) {
        apiKeys.dismissAlert(for: service)
    }
}
