import Feeds
import Library

extension AppContainer {
    package func makeAddSource() -> AddSourceViewModel {
        AddSourceViewModel(subscriptions: subscriptions)
    }
}
