import Feeds

/// The services that TMDb knows the offers of.
struct TMDbStreamers: Decodable {
    struct Row: Decodable {
        private enum CodingKeys: String, CodingKey {
            case id = "provider_id"
            case name = "provider_name"
            case ranks = "display_priorities"
        }

        let id: UInt
        let name: String
        @Lenient var ranks: [String: Int]?
    }

    let results: Rows<Row>

    /// The country's code is in capitals.
    func streamers(in country: String) -> [Streamer] {
        results.all.filter { $0.ranks == nil || $0.ranks?[country] != nil }
            .sorted { $0.ranks?[country] ?? .max < $1.ranks?[country] ?? .max }
            .compactMap { row in row.name.plainLine.map { Streamer(id: row.id, name: $0) } }
    }
}
