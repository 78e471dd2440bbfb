import FoundationEssentials

/// Algolia's search of Hacker News, and its whole threads.
struct SampleAlgolia: SampleService {
    static let host: String = "hn.algolia.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> SampleDocument? {
        if path == "/api/v1/search" {
            let search = SampleSearch(query["query"] ?? "")
            let found = SampleStory.all.filter { search.matches("\($0.title) \($0.link ?? "") \($0.text ?? "")") }
            return SampleDocument(json: ["hits": found.map(hit), "nbPages": 1])
        }
        guard let story = SampleStory.all.first(where: { path == "/api/v1/items/\($0.id)" }) else { return nil }
        return SampleDocument(json: [
            "id": story.id, "type": "story", "author": story.author, "title": story.title, "url": story.link,
            "text": story.text, "points": story.points, "created_at_i": story.time(now: now),
            "children": children(story.comments, of: story.id, on: story),
        ])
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
