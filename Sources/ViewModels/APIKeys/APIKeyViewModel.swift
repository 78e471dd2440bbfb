import Feeds
import Reactive

/// Tries a pasted API key on its service, and keeps it only if that works.
package final class APIKeyViewModel: PromptViewModel {
    init(
        service: Service, verify: @escaping (_ key: String) -> AnyPublisher<Void, ServiceError>, apiKeys: APIKeyStore,
        notices: NoticeStore
    ) {
        super.init { key in
            verify(key)
                .flatMap { apiKeys.save(key, for: service) }
                .map { whereItWent in
                    notices.post("\(service.name) accepted the key. \(whereItWent)")
                    apiKeys.use(key, for: service)
                }
        }
    }
}
