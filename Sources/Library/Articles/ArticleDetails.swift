import Feeds

/// What the library knows of an article beyond its row.
package struct ArticleDetails: Sendable {
    /// The address of a feed that lists it, a followed one if there is any. It never has a login.
    package var feed: WebAddress?
    /// The folders of all the feeds that list it.
    package var folders: [[String]] = []
    /// The article with all of its body, and what is known of its page, if they were asked for.
    package var text: (article: Article, page: PageRecord)?
}

extension ArticleDetails {
    fileprivate init(of article: Article, withText: Bool, in database: Connection) throws {
        let query: SQL = """
            SELECT address, path FROM stories CROSS JOIN listings USING (position)
            CROSS JOIN feeds ON feeds.id = listings.feed LEFT JOIN folders ON folders.feed = feeds.id
            WHERE stories.id = \(article.id) ORDER BY is_followed DESC, feeds.id IS NOT owner, feeds.id, path
            """
        let listings = try database.rows(query) { (feed: $0.address(), folder: FolderPath.names(in: $0.text())) }
        feed = listings.compactMap(\.feed).first?.withoutLogin
        folders = listings.map(\.folder).filter { !$0.isEmpty }.distinct(by: \.self)
        guard withText else { return }
        let whole = try SavedArticles(database: database).wholeArticle(article)
        text = (whole, try KeptPages(database: database).record(of: article.id))
    }
}

extension Library {
    /// Reads the login of the feed that an article came from, if it may be sent to an address.
    package func login(for address: WebAddress, inArticle id: String) -> Call<Login?> {
        read(on: counter) { database in
            let query: SQL = """
                SELECT address, user, password FROM stories JOIN feeds ON feeds.id = owner
                JOIN logins ON logins.feed = owner WHERE stories.id = \(id)
                """
            let feed = try database.first(query) { (address: $0.address(), login: $0.login()) }
            return feed?.address?.origin.sharesLogin(with: address.origin) == true ? feed?.login : nil
        }
    }

    /// Reads the details of each article in turn. One that is not stored has only its own text.
    package func details(of articles: [Article], withText: Bool) -> Call<[ArticleDetails]> {
        read(on: reader) { database in try articles.map { try ArticleDetails(of: $0, withText: withText, in: database) }
        }
    }
}
