import Feeds
import Library
import Providers
import Reactive

extension AppContainer {
    /// Reads what an address leads to. If the library fails, the page is fetched as any other would be.
    package func findDestination(of address: WebAddress) -> AnyPublisher<Destination, Never> {
        let page = address.discussionID.map { Story(number: $0).discussionPage } ?? address.withoutLogin
        return configuration.library.row(named: page.text).replaceError(with: nil).map { Destination(page, stored: $0) }
    }

    /// Gives the sample its saved stories.
    package func seed(savedStories: [Story]) -> Library.Call<Void> {
        stories.seedSaved(savedStories)
    }
}
