import Feeds

/// Somewhere to have a forecast for. Its JSON is part of the library's stored format.
package struct Place: Codable, Hashable, Identifiable, Sendable {
    package var name: String
    /// A county or the like, which tells namesakes within one region apart.
    package var district: String?
    /// A state or the like.
    package var region: String?
    package var country: String?
    package var latitude: Double
    package var longitude: Double

    package init(
        name: String, district: String? = nil, region: String? = nil, country: String? = nil, latitude: Double,
        longitude: Double
    ) {
        self.name = name
        self.district = district
        self.region = region
        self.country = country
        self.latitude = latitude
        self.longitude = longitude
    }

    package var id: String { "\(latitude),\(longitude)" }

    /// The name with its region and country, as in "Hollywood, Florida, United States". A part that repeats another, as
    /// in Singapore, is left out.
    package var fullName: String {
        [name, region, country].compactMap { $0 }.distinct { $0 }.joined(separator: ", ")
    }

    /// The areas that the place lies in, from the smallest to the largest.
    package var surroundings: [String] {
        [district, region, country].compactMap { $0 }.distinct { $0 }
    }
}
