import Feeds

/// NewsAPI's list of sources, which comes whole.
struct NewsAPISources: Decodable {
    struct Row: Decodable {
        let id: String
        let name: String
        @Lenient var description: String?
        @Lenient var url: WebAddress?
        @Lenient var category: NewsCategory?
        @Lenient var language: String?
        @Lenient var country: String?

        var source: Source? {
            guard let id = id.plainLine, let name = name.plainLine else { return nil }
            return Source(
                id: id, name: name, summary: description?.strippingHTML.nonEmpty, link: url, category: category,
                country: country?.plainLine.map { NewsAPICodes.country(forCode: $0.lowercased()) },
                language: language?.plainLine.map { NewsAPICodes.language(forCode: $0.lowercased()) })
        }
    }

    let sources: Rows<Row>

    func page(country: String) -> Page<Source> {
        // Asking for Iceland brings Israel's sources, which NewsAPI files under Iceland's code.
        let mistaken = NewsAPICodes.country(forCode: country)
        let rows = sources.all.compactMap(\.source).filter { mistaken == country || $0.country != mistaken }
        return Page(rows: rows.distinct(by: \.id))
    }
}
