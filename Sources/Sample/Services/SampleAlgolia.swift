import FoundationEssentials

/// Algolia's search of Hacker News, and its whole threads.
struct SampleAlgolia: SampleService {
    static let host: String = "hn.algolia.com"
    private static let itemsPath: String = "/api/v1/items/"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        switch path {
        case "/api/v1/search":
            let found = stories(matching: query).sorted { $0.points ?? 0 > $1.points ?? 0 }
            return SampleDocument(json: ["hits": found.map(hit), "nbPages": 1])
        case "/api/v1/search_by_date":
            let found = stories(matching: query).sorted { $0.minutesAgo < $1.minutesAgo }
            return SampleDocument(json: ["hits": found.map(hit), "nbPages": 1])
        default:
            guard path.hasPrefix(Self.itemsPath), let id = Int(path.dropFirst(Self.itemsPath.count)) else { return nil }
            return item(id).flatMap { SampleDocument(json: $0) }
        }
    }

    /// A search with no words finds every story.
    private func stories(matching query: [String: String]) -> [SampleStory] {
        let words = query["query"] ?? ""
        let search = SampleSearch(words)
        let start = bound("created_at_i>=", in: query) ?? .min
        let end = bound("created_at_i<", in: query) ?? .max
        return SampleStory.everything.filter { story in
            let hasWords = words.isEmpty || search.matches("\(story.title) \(story.link ?? "") \(story.text ?? "")")
            return hasWords && story.time(now: now) >= start && story.time(now: now) < end
        }
    }

    private func bound(_ comparison: String, in query: [String: String]) -> Int? {
        let filter = query["numericFilters"]?.split(separator: ",").first { $0.hasPrefix(comparison) }
        return filter.flatMap { Int($0.dropFirst(comparison.count)) }
    }

    /// A comment comes without its replies, since it is asked for only to learn its story.
    private func item(_ id: Int) -> JSONObject? {
        guard let story = SampleStory.containing(id) else { return nil }
        guard id == story.id else { return ["id": id, "type": "comment", "story_id": story.id] }
        return [
            "id": story.id, "type": "story", "author": story.author, "title": story.title, "url": story.link,
            "text": story.text, "points": story.points, "created_at_i": story.time(now: now),
            "children": children(story.comments, of: story.id, on: story),
        ]
    }

    private func hit(for story: SampleStory) -> JSONObject {
        [
            "objectID": String(story.id), "title": story.title, "url": story.link, "author": story.author,
            "points": story.points, "story_text": story.text, "num_comments": story.commentCount,
            "created_at_i": story.time(now: now),
        ]
    }

    private func children(_ comments: [SampleStory.Comment], of parent: Int, on story: SampleStory) -> [JSONObject] {
        comments.numbered(after: parent).map { id, comment in
            [
                "id": id, "type": "comment", "author": comment.author, "text": comment.html,
                "created_at_i": story.time(ofComment: id, now: now),
                "children": children(comment.replies, of: id, on: story),
            ]
        }
    }
}
