import Feeds

/// One country's part of the built-in catalogue.
struct NationalPress: Sendable {
    struct Title: Sendable {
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
    let titles: [Title]

    var sources: [Source] {
        titles.map { title in
            Source(
                id: title.id, name: title.name, summary: title.summary, link: WebAddress(title.site),
                category: title.category, country: country, language: title.language ?? language,
                feed: WebAddress(title.feed))
        }
    }
}
