import Feeds
import Reactive

/// The user's API keys, and the services whose alerts they have closed.
@MainActor
package final class APIKeyStore {
    /// Saves an API key for later launches, and says what the user should know about where it went.
    package typealias Save = @MainActor (_ key: String, Service) -> AnyPublisher<String, Never>

    /// The status line goes on naming the cause of an alert that has been closed.
    @Published private(set) var dismissedAlerts: Set<Service> = []

    /// Fires after a service has gained or lost its API key.
    let replacements: PassthroughSubject<Service, Never> = PassthroughSubject()

    private var apiKeys: [Service: String]
    private let save: Save?

    /// With nowhere to save an API key, as in the sample, none is asked for.
    package init(_ apiKeys: [Service: String], save: Save? = nil) {
        self.apiKeys = apiKeys
        self.save = save
    }

    var canSave: Bool { save != nil }

    subscript(service: Service) -> String? { apiKeys[service] }

    func save(_ key: String, for service: Service) -> AnyPublisher<String, Never> {
        save?(key, service) ?? Just("").eraseToAnyPublisher()
    }

    /// Puts an API key to use. Given nil, the provider that needs none takes over until the next launch. A saved key is
    /// left alone.
    func use(_ key: String?, for service: Service) {
        apiKeys[service] = key
        dismissedAlerts.remove(service)
        replacements.send(service)
    }

    func dismissAlert(for service: Service) {
        dismissedAlerts.insert(service)
    }
}
