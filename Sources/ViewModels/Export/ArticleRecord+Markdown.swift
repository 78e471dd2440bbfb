import Feeds
import Library

extension ArticleRecord {
    /// A whole document if the record has its text, and otherwise one item of a list. Either ends with a line break.
    package var markdown: String {
        guard let text else { return listItem + "\n" }
        let lead = text.leadPicture.map { Markdown.picture(Document.Picture(address: $0, alternativeText: nil)) }
        let note = row.note.map { Markdown.paragraph("Note: " + $0) }
        let parts = [Markdown.title(row.article.title), facts, note, lead, text.document.markdown, attachments]
        return parts.compactMap { $0?.nonEmpty }.joined(separator: "\n\n") + "\n"
    }

    private var listItem: String {
        let article = row.article
        let title = article.link.map { Markdown.link(article.title, to: .web($0)) }
        let parts = [title ?? Markdown.paragraph(article.title.collapsingSpaces), Markdown.text(byline).nonEmpty]
        return "- " + parts.compactMap(\.self).joined(separator: " · ")
    }

    private var facts: String {
        let tags = row.tags.isEmpty ? nil : Markdown.text("Tags: " + row.tags.joined(separator: ", "))
        let link = row.article.link.map { Markdown.address(.web($0)) }
        let lines = [Markdown.paragraph(byline.collapsingSpaces).nonEmpty, link, tags]
        return lines.compactMap(\.self).joined(separator: Markdown.lineBreak)
    }

    /// Attached pictures are in the document already.
    private var attachments: String {
        let files = row.article.files.map { "Attached: " + Markdown.link($0.label, to: $0.target) }
        let comments = row.article.comments.map { Markdown.link("Comments", to: .web($0)) }
        return (files + [comments].compactMap(\.self)).joined(separator: Markdown.lineBreak)
    }
}
