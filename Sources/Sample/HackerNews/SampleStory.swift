import FoundationEssentials

/// An invented submission to Hacker News.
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
    /// Nil for a job.
    let points: Int?
    let minutesAgo: Int
    var link: String?
    var text: String?
    var remarks: [Comment] = []

    /// No two posts are of one age. The numbers that follow a post's are its comments'.
    var id: Int { (100_000 - minutesAgo) * 1_000 }
    var commentCount: Int { remarks.reduce(0) { $0 + $1.count } }

    func time(now: Date) -> Int {
        Int(now.timeIntervalSince1970) - minutesAgo * 60
    }
}

extension SampleStory {
    /// A submission of one of the sample's news stories, so that each leads to the other.
    init(about slug: String, by author: String, points: Int, remarks: [Comment] = []) {
        let story = SampleArticle.all.first { $0.slug == slug }
        self.init(
            title: story?.title ?? slug, author: author, points: points, minutesAgo: (story?.minutesAgo ?? 1) - 1,
            link: story?.link, remarks: remarks)
    }
}
