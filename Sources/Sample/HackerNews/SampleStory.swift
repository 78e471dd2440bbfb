import FoundationEssentials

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
    var id: Int { (100_000 - minutesAgo) * 1_000 }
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
