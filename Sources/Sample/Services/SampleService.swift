import FoundationEssentials

/// Renders the sample's content as one real service would serve it.
protocol SampleService {
    /// The document at a path, or nil when the service has none there.
    func document(at path: String, query: [String: String]) -> SampleDocument?
}

/// The body of an answer.
struct SampleDocument {
    let contentType: String
    let data: Data
}

extension SampleDocument {
    init?(json: JSONObject) {
        self.init(encoding: json)
    }

    init?(encoding json: some Encodable) {
        let encoder = JSONEncoder()
        encoder.outputFormatting = [.sortedKeys, .withoutEscapingSlashes]
        guard let data = try? encoder.encode(json) else { return nil }
        self.init(contentType: "application/json; charset=utf-8", data: data)
    }
}
