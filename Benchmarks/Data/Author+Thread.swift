extension Author {
    /// A Hacker News thread as Algolia sends it. Each comment answers the story or an earlier comment.
    mutating func thread(comments count: Int) -> String {
        var replies: [[String]] = Array(repeating: [], count: count + 1)
        for id in (1...count).reversed() {
            let comment = """
                {"id": \(id), "type": "comment", "author": "\(words(1))", "created_at_i": \(1_770_000_000 + id), \
                "text": "\(paragraphs(1))", "children": [\(replies[id].joined(separator: ","))]}
                """
            replies[pick(below: id)].append(comment)
        }
        return #"{"id": 0, "type": "story", "children": [\#(replies[0].joined(separator: ","))]}"#
    }
}
