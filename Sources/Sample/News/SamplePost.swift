import Feeds
import Pictures

/// A short way to write a short article: a title and one paragraph.
struct SamplePost {
    /// What the paragraph describes, if it is not the post itself.
    enum Subject {
        case episode(minutes: Int)
        case strip(of: Scenery.Subject, hoverText: String)
    }

    private let hoursAgo: Int
    private let title: String
    private let text: String
    private let subject: Subject?

    init(hoursAgo: Int, _ title: String, _ text: String, describing subject: Subject? = nil) {
        self.hoursAgo = hoursAgo
        self.title = title
        self.text = text
        self.subject = subject
    }

    func article(in source: SampleSource, by author: String) -> SampleArticle {
        let slug = title.lowercased().split { !$0.isLetter && !$0.isNumber }.prefix(3).joined(separator: "-")
        // The odd minutes keep the posts from all appearing on the hour.
        return SampleArticle(
            title: title, source: source, author: author, minutesAgo: hoursAgo * 60 + title.utf8.count % 60, slug: slug,
            summary: text, body: body(in: source), extra: extra)
    }

    private var extra: SampleArticle.Extra? {
        if case .episode(let minutes) = subject { .audio(minutes: minutes) } else { nil }
    }

    private func body(in source: SampleSource) -> String {
        if case .strip(let scene, let hoverText) = subject {
            return SampleStrip.html(of: scene, showing: text, hoverText: hoverText)
        }
        // Without the words about the blog, the page would be too short to pass for an article.
        return "<p>\(text.escapingHTML)</p><hr><p>\(source.summary.escapingHTML)</p>"
    }
}
