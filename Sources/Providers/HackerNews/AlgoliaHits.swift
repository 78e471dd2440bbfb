import Feeds
import FoundationEssentials

/// A page of search results.
struct AlgoliaHits: Decodable, Sendable {
    struct Hit: Decodable, Sendable {
        private enum CodingKeys: String, CodingKey {
            case title, url, author, points
            case id = "objectID"
            case time = "created_at_i"
            case text = "story_text"
            case commentCount = "num_comments"
            case storyID = "story_id"
            case storyTitle = "story_title"
            case storyURL = "story_url"
        }

        let id: String
        @Lenient var title: String?
        @Lenient var url: WebAddress?
        @Lenient var author: String?
        @Lenient var points: Int?
        @Lenient var time: TimeInterval?
        @Lenient var text: String?
        @Lenient var commentCount: Int?
        @Lenient var storyID: Int?
        @Lenient var storyTitle: String?
        @Lenient var storyURL: WebAddress?

        var story: Story? {
            guard let id = Int(id), let title = title?.decodingEntities.plainLine else { return storyCommentedOn }
            return Story(
                id: id, title: title, link: url, author: author?.plainLine,
                date: time.flatMap(Date.init(plausibleUnixTime:)), text: text?.nonEmpty, points: points,
                commentCount: commentCount)
        }

        /// A hit that is a comment stands for its story.
        private var storyCommentedOn: Story? {
            guard let storyID, let title = storyTitle?.decodingEntities.plainLine else { return nil }
            return Story(id: storyID, title: title, link: storyURL)
        }
    }

    let hits: Rows<Hit>
    @Lenient var nbPages: Int?

    var stories: [Story] { hits.all.compactMap(\.story).distinct(by: \.id) }
}
