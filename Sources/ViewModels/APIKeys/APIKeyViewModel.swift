import Feeds
import Providers
import Reactive

extension Services {
    /// Tries a pasted key on its service, and keeps it only if that works.
    package func keyPrompt(for service: Service) -> PromptViewModel {
        PromptViewModel { [unowned self] key in
            trial(of: key, on: service)
                .flatMap { [keys] in keys.store?(key, service) ?? Just("").eraseToAnyPublisher() }
                .map { [keys, notices] report in
                    notices.post("\(service.name) accepted the key. \(report)")
                    keys.set(key, for: service)
                }
        }
    }

    private func trial(of key: String, on service: Service) -> AnyPublisher<Void, ServiceError> {
        switch service {
        case .newsAPI:
            NewsAPI(key: key, region: region, client: client).sources(country: "us", freshness: .latest).succeeded()
        case .openWeatherMap:
            OpenWeatherMap(key: key, client: client)
                .forecast(for: Place(name: "Greenwich", latitude: 51.48, longitude: 0), freshness: .latest).succeeded()
        case .unsplash:
            Unsplash(key: key, client: client).photos(.featured, page: 1, freshness: .latest).succeeded()
        case .pixabay:
            Pixabay(key: key, client: client).photos(.featured, page: 1, freshness: .latest).succeeded()
        default:
            TMDb(key: key, region: region, client: client).movies(.search("a"), page: 1, freshness: .latest).succeeded()
        }
    }
}

extension Publisher {
    /// One value at the end, so that a cached answer does not pass for the service's own.
    fileprivate func succeeded() -> AnyPublisher<Void, Failure> {
        reduce(()) { _, _ in }
    }
}
