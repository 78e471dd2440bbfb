import Feeds
import FoundationEssentials
import Providers

/// An invented story on Hacker News.
struct SampleStory: Sendable {
    /// An invented comment, in the HTML that the site uses.
    struct Comment: Sendable {
        let author: String
        let html: String
        let replies: [Comment]

        init(_ author: String, _ html: String, _ replies: [Comment] = []) {
            self.author = author
            self.html = html
            self.replies = replies
        }

        var count: Int { replies.reduce(1) { $0 + $1.count } }
    }

    let title: String
    let author: String
    /// The story's points, or nil for a job.
    let points: Int?
    let minutesAgo: Int
    var link: String?
    var text: String?
    var comments: [Comment] = []

    /// The id, which is unique because no two stories are of one age. The comments have the numbers that follow it.
    var id: Int { (1_000_000 - minutesAgo) * 1_000 }
    var commentCount: Int { comments.reduce(0) { $0 + $1.count } }

    func time(now: Date) -> Int {
        Int(now.timeIntervalSince1970) - minutesAgo * 60
    }
}

extension SampleStory {
    /// Makes a story about one of the sample's articles, so that each leads to the other.
    init(about slug: String, by author: String, points: Int, comments: [Comment] = []) {
        let article = SampleArticle.all.first { $0.slug == slug }
        self.init(
            title: article?.title ?? slug, author: author, points: points, minutesAgo: (article?.minutesAgo ?? 1) - 1,
            link: article?.link, comments: comments)
    }
}

extension Story {
    /// The stories that the sample starts with saved.
    package static func savedInSample(now: Date) -> [Story] {
        SampleStory.archive.filter { $0.points ?? 0 > 400 }.map { sample in
            var story = Story(number: sample.id)
            story.title = sample.title
            story.link = sample.link.flatMap { WebAddress($0) }
            story.author = sample.author
            story.date = Date(timeIntervalSince1970: TimeInterval(sample.time(now: now)))
            story.text = sample.text
            return story
        }
    }
}
