import Feeds
import Library
import Reactive

extension Library {
    func subscriptions() -> AnyPublisher<[ListedFeed], Failure> {
        feeds().map { $0.filter(\.isFollowed).map(\.listed) }.mapError(Failure.init)
    }
}

extension Failure {
    init(_ error: LibraryError) {
        self.init([error.message])
    }
}

extension ListedFeed {
    /// "Harbour Times (https://harbour.example/rss)"
    var label: String {
        (title.map { "\($0) (\(address))" } ?? address.text).printable
    }
}
