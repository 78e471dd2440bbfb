import FoundationEssentials

/// Hacker News's own API: lists of numbers, and an item for each.
struct SampleHackerNews: SampleService {
    static let host: String = "hacker-news.firebaseio.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        if let stories = list(at: path) { return SampleDocument(encoding: stories.map(\.id)) }
        guard path.hasPrefix("/v0/item/"), let id = Int(path.dropFirst("/v0/item/".count).dropLast(".json".count))
        else { return nil }
        return SampleDocument(encoding: item(id))
    }

    private func list(at path: String) -> [SampleStory]? {
        let withoutJobs = SampleStory.all.filter { $0.points != nil }
        return switch path {
        case "/v0/topstories.json": SampleStory.all
        case "/v0/newstories.json": withoutJobs.sorted { $0.minutesAgo < $1.minutesAgo }
        case "/v0/beststories.json": withoutJobs.sorted { $0.points ?? 0 > $1.points ?? 0 }
        case "/v0/askstories.json": withoutJobs.filter { $0.title.hasPrefix("Ask HN") }
        case "/v0/showstories.json": withoutJobs.filter { $0.title.hasPrefix("Show HN") }
        case "/v0/jobstories.json": SampleStory.all.filter { $0.points == nil }
        default: nil
        }
    }

    private func item(_ id: Int) -> JSONObject? {
        guard let story = SampleStory.containing(id) else { return nil }
        let comments = story.comments.numbered(after: story.id)
        if let comment = comments.first(where: { $0.id == id })?.comment {
            return [
                "id": id, "type": "comment", "by": comment.author, "text": comment.html,
                "time": story.time(ofComment: id, now: now),
            ]
        }
        guard id == story.id else { return nil }
        return [
            "id": id, "type": story.points == nil ? "job" : "story", "by": story.author, "title": story.title,
            "time": story.time(now: now), "url": story.link, "text": story.text, "score": story.points,
            "descendants": story.points.map { _ in story.commentCount }, "kids": comments.map(\.id),
        ]
    }
}

extension [SampleStory.Comment] {
    /// The comments with their ids, which run on in reading order, through the replies too.
    func numbered(after parent: Int) -> [(id: Int, comment: SampleStory.Comment)] {
        var next = parent + 1
        return map { comment in
            defer { next += comment.count }
            return (next, comment)
        }
    }
}

extension SampleStory {
    /// The story that has this id, or a comment with it.
    static func containing(_ id: Int) -> SampleStory? {
        everything.first { ($0.id...$0.id + $0.commentCount).contains(id) }
    }

    /// Comments are spread evenly between the story's time and now.
    func time(ofComment commentID: Int, now: Date) -> Int {
        time(now: now) + minutesAgo * 60 * (commentID - id) / (commentCount + 1)
    }
}
