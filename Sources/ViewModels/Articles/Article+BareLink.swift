import Feeds

extension Article {
    /// Makes an article of an address that the user gave. It counts as its own feed's, so the address may be local.
    init(bareLink link: WebAddress) {
        self.init(id: link.identity, title: link.text, link: link, source: link.host.droppingWWW, feedHost: link.host)
    }

    /// Whether nothing is known of the article but its address, so that its page has to give the title too.
    package var isBareLink: Bool { title == link?.text && body == nil && summary == nil }
}
