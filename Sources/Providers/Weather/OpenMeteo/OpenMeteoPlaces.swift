import Feeds

/// The geocoder's answer, which has no `results` when nothing matches.
struct OpenMeteoPlaces: Decodable {
    private struct Row: Decodable {
        let name: String
        let latitude: Double?
        let longitude: Double?
        @Lenient var admin1: String?
        @Lenient var admin2: String?
        @Lenient var country: String?

        var place: Place? {
            guard let name = name.plainLine, let latitude = latitude.checked(as: .latitude),
                let longitude = longitude.checked(as: .longitude)
            else { return nil }
            return Place(
                name: name, district: admin2?.plainLine, region: admin1?.plainLine, country: country?.plainLine,
                latitude: latitude, longitude: longitude)
        }
    }

    private let results: Rows<Row>?

    var places: [Place] { results?.all.compactMap(\.place).distinct(by: \.id) ?? [] }
}
