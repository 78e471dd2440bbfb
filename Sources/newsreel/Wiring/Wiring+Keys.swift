import Feeds
import Providers
import Reactive
import ViewModels

extension Wiring {
    static let keySettings: [Service: Setting] = [
        .newsAPI: .newsAPIKey, .tmdb: .tmdbKey, .openWeatherMap: .openWeatherKey,
        .unsplash: .unsplashKey, .pixabay: .pixabayKey,
    ]

    var keys: [Service: String] { Self.keySettings.compactMapValues { settings[$0] } }

    func keyRing() -> APIKeyStore {
        APIKeyStore(keys) { [worker, folders, settings] key, service in
            guard let setting = Self.keySettings[service] else { return Empty().eraseToAnyPublisher() }
            let isOverridden = settings.origin(of: setting) == .environment
            return worker.value {
                let file = APIKeyFile(path: folders.apiKeyFile)
                do {
                    try file.store(key, as: setting)
                } catch {
                    return "It is used until you quit, as \(file.path) cannot be written."
                }
                return isOverridden ? "Unset \(setting.variable), or that wins next time." : "It is in \(file.path)."
            }
        }
    }
}
