import Feeds
import Library
import Providers

/// What the application opens on, above a tab, when it is started with an address.
package enum Destination {
    case thread(Story)
    case article(ArticleRow)

    /// `stored` is the library's article with that address, if it has one.
    init(_ address: WebAddress, stored: ArticleRow?) {
        guard let number = address.discussionID else {
            self = .article(stored ?? ArticleRow(Article(bareLink: address)))
            return
        }
        // A story may link to another's thread, and is then stored under that link too.
        let known = stored.flatMap { Story($0.article) }.flatMap { $0.id == number ? $0 : nil }
        self = .thread(known ?? Story(number: number))
    }

    /// The tab that lies beneath it.
    package var tab: Tab {
        if case .thread = self { .hackerNews } else { .news }
    }
}
