import Feeds

extension ListedFeed {
    /// "Harbour Times (https://harbour.example/rss)"
    var label: String {
        (title.map { "\($0) (\(address))" } ?? address.text).printable
    }
}
