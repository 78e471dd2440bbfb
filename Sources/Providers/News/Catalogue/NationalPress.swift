import Feeds

/// One country's part of the built-in catalogue.
struct NationalPress: Sendable {
    struct Publication: Sendable {
        /// Scripts name a source by this, so it never changes.
        var id: String
        var name: String
        var category: NewsCategory
        /// The source's language, or nil for the country's main language.
        var language: String?
        var site: String
        var feed: String
        var summary: String
    }

    static let all: [NationalPress] = [
        unitedStates, unitedKingdom, canada, australia, india, germany, france, spain, italy, brazil, russia, japan,
        indonesia, vietnam, china, emirates, saudiArabia, qatar,
    ]

    let country: String
    let language: String
    let publications: [Publication]

    var sources: [Source] {
        publications.map { publication in
            Source(
                id: publication.id, name: publication.name, summary: publication.summary,
                link: WebAddress(publication.site),
                category: publication.category, country: country, language: publication.language ?? language,
                feed: WebAddress(publication.feed))
        }
    }
}
