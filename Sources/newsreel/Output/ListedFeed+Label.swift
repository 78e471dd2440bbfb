import Feeds

extension ListedFeed {
    /// The feed's title and address, as in "Harbour Times (https://harbour.example/rss)".
    var label: String {
        (title.map { "\($0) (\(address))" } ?? address.text).printable
    }
}
