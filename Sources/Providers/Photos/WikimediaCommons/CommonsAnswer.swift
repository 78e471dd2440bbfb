import Feeds

/// What a search found, and how to ask for more.
struct CommonsResults: Sendable {
    var photos: [Photo] = []
    /// The parameters to send back for the next page.
    var continuation: [String: String]?
}

/// The body of an answer from Wikimedia Commons.
struct CommonsAnswer: Decodable {
    struct Query: Decodable {
        /// The files, keyed by page number, and so in no order.
        let pages: [String: Lenient<CommonsFile>]
    }

    /// A string or a number.
    struct Parameter: Decodable {
        let text: String

        init(from decoder: any Decoder) throws {
            let container = try decoder.singleValueContainer()
            text = try (try? container.decode(String.self)) ?? String(container.decode(Int.self))
        }
    }

    /// The results, which are absent when nothing matches.
    let query: Query?
    @Lenient var `continue`: [String: Parameter]?

    var results: CommonsResults {
        let files = query?.pages.values.compactMap(\.wrappedValue) ?? []
        let ranked = files.sorted { ($0.index ?? .max, $0.pageid) < ($1.index ?? .max, $1.pageid) }
        return CommonsResults(photos: ranked.compactMap(\.photo), continuation: `continue`?.mapValues(\.text))
    }
}
