import Feeds
import FoundationEssentials

/// An episode as Cinemeta sends it. Most of its fields have two names, and an older record has only one of them.
struct CinemetaEpisode: Decodable {
    private enum CodingKeys: String, CodingKey {
        case season, number, name, title, overview, description, released, firstAired
        case episodeNumber = "episode"
    }

    let season: UInt16
    @Lenient var episodeNumber: UInt16?
    @Lenient var number: UInt16?
    @Lenient var name: String?
    @Lenient var title: String?
    @Lenient var overview: String?
    @Lenient var description: String?
    @Lenient var released: String?
    @Lenient var firstAired: String?

    var episode: Episode? {
        guard let number = episodeNumber ?? number else { return nil }
        return Episode(
            season: Int(season), number: Int(number), title: (name ?? title)?.decodingEntities.plainLine,
            airDate: (released ?? firstAired).flatMap(Date.init(isoDay:)),
            synopsis: (overview ?? description)?.decodingEntities.plainLine)
    }
}
