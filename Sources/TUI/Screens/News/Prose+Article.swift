import Feeds
import Foundation

extension Prose {
    init(_ article: Article, width: Int, now: Date) {
        self.init(width: width)
        let author = article.author == article.source ? nil : article.author
        let age = article.date.map { Age(of: $0, at: now).long }
        add(Line(article.title, style: .bold))
        add(Line([article.source, author, age].dotted, style: .dim))

        // A summary is often just the body's first words.
        let body = article.body?.strippingHTML
        if let summary = article.summary, body?.hasPrefix(summary.prefix(60)) != true { addParagraph(summary) }
        addParagraph(body)
    }
}
