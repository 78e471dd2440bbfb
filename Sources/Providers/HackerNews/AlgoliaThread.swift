import Feeds
import FoundationEssentials

/// An item with all that stands beneath it. Parents come before their replies.
struct AlgoliaThread {
    private struct Item: Decodable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case id, type, author, title, url, text, points
            case time = "created_at_i"
            case storyID = "story_id"
        }

        let id: Int
        @Lenient var type: String?
        @Lenient var author: String?
        @Lenient var title: String?
        @Lenient var url: WebAddress?
        @Lenient var text: String?
        @Lenient var storyID: Int?
        @Lenient var points: Int?
        @Lenient var time: TimeInterval?

        var comment: CommentThread.Comment {
            CommentThread.Comment(id: id, author: author, date: date, html: text)
        }

        var story: Story {
            Story(
                id: id, title: title?.decodingEntities.plainLine ?? Story(number: id).title, link: url,
                author: author?.plainLine, date: date, text: text?.nonEmpty, points: points)
        }

        var enclosingStoryID: Int? { type == "comment" && storyID != id ? storyID : nil }

        private var date: Date? { time.flatMap(Date.init(plausibleUnixTime:)) }
    }

    private struct Node {
        var item: Item?
        var replies: [Int] = []
        var replyCount: Int = 0
    }

    private let root: Item
    private var nodes: [Node]

    init(_ body: Data) throws {
        let objects = try UnnestedJSON(body)
        nodes = try JSONDecoder().decode([Lenient<Item>].self, from: objects.array).map { Node(item: $0.wrappedValue) }
        guard let root = nodes.first?.item, nodes.count == objects.parents.count else { throw UnnestedJSON.Malformed() }
        self.root = root

        for index in nodes.indices.reversed() {
            guard let parent = objects.parents[index], isWorthShowing(nodes[index]) else { continue }
            nodes[parent].replies.append(index)
            nodes[parent].replyCount += 1 + nodes[index].replyCount
        }
    }

    /// Algolia does not know how the site ranks comments. Top-level ones follow `ranking`, and any that it lacks come
    /// after, the most answered first. Replies are in the order in which they were written.
    func thread(ranking: [Int]) -> CommentThread {
        let ranks = Dictionary(ranking.enumerated().map { ($1, $0) }) { first, _ in first }
        let id = { (index: Int) in nodes[index].item?.id ?? 0 }
        let standing = { (index: Int) in (ranks[id(index)] ?? .max, -nodes[index].replyCount, id(index)) }

        var comments: [CommentThread.Comment] = []
        var pending = nodes[0].replies.sorted { standing($0) > standing($1) }.map { (index: $0, depth: 0) }
        while let (index, depth) = pending.popLast() {
            guard var comment = nodes[index].item?.comment else { continue }
            comment.depth = depth
            comment.replyCount = nodes[index].replyCount
            comments.append(comment)
            pending += nodes[index].replies.sorted { id($0) > id($1) }.map { (index: $0, depth: depth + 1) }
        }
        return CommentThread(
            story: root.story, text: root.comment.text, comments: comments, enclosingStoryID: root.enclosingStoryID)
    }

    /// A deleted comment stays only to hold its replies.
    private func isWorthShowing(_ node: Node) -> Bool {
        guard let item = node.item, item.type != "pollopt" else { return false }
        return item.text?.nonEmpty != nil || node.replyCount > 0
    }
}
