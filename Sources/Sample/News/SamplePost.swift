import Feeds
import Pictures

/// A short way to write a short article: a title and one paragraph.
struct SamplePost {
    private let hoursAgo: Int
    private let title: String
    private let text: String
    private let body: String
    private var extra: SampleArticle.Extra?

    init(hoursAgo: Int, _ title: String, _ text: String, extra: SampleArticle.Extra? = nil) {
        self.hoursAgo = hoursAgo
        self.title = title
        self.text = text
        self.extra = extra
        body = "<p>\(text.escapingHTML)</p>"
    }

    /// A comic, which the text describes.
    init(hoursAgo: Int, _ title: String, _ text: String, strip: (subject: Scenery.Subject, hoverText: String)) {
        self.hoursAgo = hoursAgo
        self.title = title
        self.text = text
        body = SampleStrip.html(of: strip.subject, showing: text, hoverText: strip.hoverText)
    }

    func article(in source: SampleSource, by author: String) -> SampleArticle {
        let slug = title.lowercased().split { !$0.isLetter && !$0.isNumber }.prefix(3).joined(separator: "-")
        // The odd minutes keep the posts from all appearing on the hour.
        return SampleArticle(
            title: title, source: source, author: author, minutesAgo: hoursAgo * 60 + title.count % 60, slug: slug,
            summary: text, body: body, extra: extra)
    }
}
