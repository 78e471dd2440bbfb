import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// How the fetching of Today's news stands.
struct NewsState {
    private(set) var load: LoadState = LoadState()
    /// When the news was last fetched, which a later failure leaves in place.
    private(set) var date: Date?

    func applying(_ event: LoadEvent<Page<ArticleRow>>) -> NewsState {
        var next = self
        next.load.apply(event)
        if case .answered(let answer) = event { next.date = answer.date }
        return next
    }
}
