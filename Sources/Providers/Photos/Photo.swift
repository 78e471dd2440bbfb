import Feeds

/// A photo and its credit. Saved photos are kept as this type's JSON, so its names are part of the stored format.
package struct Photo: Identifiable, Hashable, Sendable, Codable {
    package enum Provider: String, CaseIterable, Sendable, Codable {
        case unsplash, pixabay, picsum, commons

        package var service: Service {
            switch self {
            case .unsplash: .unsplash
            case .pixabay: .pixabay
            case .picsum: .picsum
            case .commons: .wikimediaCommons
            }
        }
    }

    package var provider: Provider
    /// The identifier that the photo's provider knows it by.
    package var reference: String
    package var title: String
    package var photographer: String?
    package var photographerPage: WebAddress?
    package var licence: String?
    /// The original's size in pixels.
    package var width: Int?
    package var height: Int?
    /// The photo's page, for a browser.
    package var link: WebAddress?
    /// A copy that is large enough for a tile.
    package var thumbnail: WebAddress
    /// A copy that is large enough for a screen.
    package var picture: WebAddress
    /// The best copy that can be downloaded.
    package var file: WebAddress
    /// Where its provider wants to be told that it has been saved or downloaded.
    package var useReport: WebAddress?

    package var id: String { "\(provider.rawValue)-\(reference)" }

    /// Whether its addresses stop working after a while, so that keeping it takes a copy.
    package var expires: Bool { provider == .pixabay }

    /// The photo with its one file at every size, as it is shown from a copy.
    package var reducedToFile: Photo {
        var photo = self
        photo.thumbnail = file
        photo.picture = file
        return photo
    }
}
