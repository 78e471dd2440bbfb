import FoundationEssentials

/// Algolia's search of Hacker News, and its whole threads.
struct SampleAlgolia: SampleService {
    static let host: String = "hn.algolia.com"

    let now: Date

    func document(at path: String, query: [String: String]) -> Document? {
        if path == "/api/v1/search" {
            let search = Search(query["query"] ?? "")
            let hits = SampleStory.all.filter { search.matches("\($0.title) \($0.link ?? "") \($0.text ?? "")") }.map(
                hit)
            return Document(json: ["hits": hits, "nbPages": 1])
        }
        guard let post = SampleStory.all.first(where: { path == "/api/v1/items/\($0.id)" }) else { return nil }
        return Document(json: [
            "id": post.id, "type": "story", "author": post.author, "title": post.title, "url": post.link,
            "text": post.text, "points": post.points, "created_at_i": post.time(now: now),
            "children": children(post.remarks, of: post.id, on: post),
        ])
    }

    private func hit(for post: SampleStory) -> JSONObject {
        [
            "objectID": String(post.id), "title": post.title, "url": post.link, "author": post.author,
            "points": post.points, "story_text": post.text, "num_comments": post.commentCount,
            "created_at_i": post.time(now: now),
        ]
    }

    private func children(_ remarks: [SampleStory.Comment], of parent: Int, on post: SampleStory) -> [JSONObject] {
        remarks.numbered(after: parent).map { id, remark in
            [
                "id": id, "type": "comment", "author": remark.author, "text": remark.html,
                "created_at_i": post.time(ofRemark: id, now: now),
                "children": children(remark.replies, of: id, on: post),
            ]
        }
    }
}
