import Feeds
import Reactive

/// The user's keys, and the services that they have chosen to do without for now.
@MainActor
package final class APIKeyStore: ObservableObject {
    /// Stores a key for later launches, and says what the user should know about where it went.
    package typealias Store = @MainActor (_ key: String, Service) -> AnyPublisher<String, Never>

    @Published private var keys: [Service: String]
    /// Services whose alert has been seen and closed. The status line goes on naming the cause.
    @Published package private(set) var acknowledged: Set<Service> = []

    /// Fires after a service has gained or lost its key.
    let replacements: PassthroughSubject<Service, Never> = PassthroughSubject()
    let store: Store?

    /// With nowhere to store a key, as in the sample, none is asked for.
    package init(_ keys: [Service: String], store: Store? = nil) {
        self.keys = keys
        self.store = store
    }

    package var acceptsKeys: Bool { store != nil }

    subscript(service: Service) -> String? { keys[service] }

    package func acknowledge(_ service: Service) {
        acknowledged.insert(service)
    }

    /// Turns to the keyless provider until the next launch. The stored key is left alone.
    package func doWithout(_ service: Service) {
        set(nil, for: service)
    }

    func set(_ key: String?, for service: Service) {
        keys[service] = key
        acknowledged.remove(service)
        replacements.send(service)
    }
}
