import FoundationEssentials

/// Hacker News's own API: lists of numbers, and an item for each.
struct SampleHackerNews: SampleService {
    static let host: String = "hacker-news.firebaseio.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        if let posts = list(at: path) { return Document(encoding: posts.map(\.id)) }
        guard path.hasPrefix("/v0/item/"), let id = Int(path.dropFirst("/v0/item/".count).dropLast(".json".count))
        else { return nil }
        return Document(encoding: item(id))
    }

    private func list(at path: String) -> [SampleStory]? {
        let stories = SampleStory.all.filter { $0.points != nil }
        return switch path {
        case "/v0/topstories.json": SampleStory.all
        case "/v0/newstories.json": stories.sorted { $0.minutesAgo < $1.minutesAgo }
        case "/v0/beststories.json": stories.sorted { $0.points ?? 0 > $1.points ?? 0 }
        case "/v0/askstories.json": stories.filter { $0.title.hasPrefix("Ask HN") }
        case "/v0/showstories.json": stories.filter { $0.title.hasPrefix("Show HN") }
        case "/v0/jobstories.json": SampleStory.all.filter { $0.points == nil }
        default: nil
        }
    }

    private func item(_ id: Int) -> JSONObject? {
        guard let post = SampleStory.all.first(where: { ($0.id...$0.id + $0.commentCount).contains(id) }) else {
            return nil
        }
        let remarks = post.remarks.numbered(after: post.id)
        if let remark = remarks.first(where: { $0.id == id })?.remark {
            return [
                "id": id, "type": "comment", "by": remark.author, "text": remark.html,
                "time": post.time(ofRemark: id, now: now),
            ]
        }
        guard id == post.id else { return nil }
        return [
            "id": id, "type": post.points == nil ? "job" : "story", "by": post.author, "title": post.title,
            "time": post.time(now: now), "url": post.link, "text": post.text, "score": post.points,
            "descendants": post.points.map { _ in post.commentCount }, "kids": remarks.map(\.id),
        ]
    }
}

extension [SampleStory.Comment] {
    /// The comments with their ids, which run on in reading order, through the replies too.
    func numbered(after parent: Int) -> [(id: Int, remark: SampleStory.Comment)] {
        var next = parent + 1
        return map { remark in
            defer { next += remark.count }
            return (next, remark)
        }
    }
}

extension SampleStory {
    /// Comments are spread evenly between the story's time and now.
    func time(ofRemark remarkID: Int, now: Date) -> Int {
        time(now: now) + minutesAgo * 60 * (remarkID - id) / (commentCount + 1)
    }
}
