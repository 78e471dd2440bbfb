import Feeds
import FoundationEssentials
import Library
import TUI
import ViewModels

extension ArticleRecord: Record {
    var json: JSONObject {
        let article = row.article
        let attachments = article.enclosures.map { ["url": $0.link, "type": $0.type] as JSONObject }
        let object: JSONObject = [
            "title": article.title, "link": article.link?.text, "source": article.source,
            "date": article.date?.iso8601, "summary": article.summary, "read": row.isRead, "saved": row.isSaved,
            "id": article.shortID, "author": article.author, "feed": feed?.text,
            "folders": JSONList(elements: folders.map(FolderPath.written)), "tags": JSONList(elements: row.tags),
            "note": row.note.map(JSONLines.init), "attachments": JSONList(elements: attachments),
        ]
        return body.map { object.adding("body", JSONLines($0)) } ?? object
    }

    var columns: [String?] {
        let article = row.article
        let columns = [article.date?.iso8601, article.source, article.title, article.link?.text]
        return body.map { columns + [$0] } ?? columns
    }

    func card(now: Date) -> Card {
        let article = row.article
        let facts = [article.source, article.date.map { Age(of: $0, at: now).long }, row.isSaved ? "saved" : nil]
        return Card(title: article.title, facts: facts, link: article.link, body: body)
    }

    private var body: String? { text?.document.plainText }
}
