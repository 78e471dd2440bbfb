/// How many articles a list holds.
package struct ArticleCount: Hashable, Sendable {
    package var total: Int
    package var unread: Int

    package init(total: Int, unread: Int) {
        self.total = total
        self.unread = unread
    }
}
