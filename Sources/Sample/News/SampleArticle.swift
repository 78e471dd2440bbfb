import Feeds
import FoundationEssentials
import Providers

/// An invented piece of news. Every field but `body` is plain text.
struct SampleArticle: Sendable {
    let title: String
    let outlet: SampleSource
    let author: String
    let minutesAgo: Int
    let slug: String
    let summary: String
    /// The whole text, in HTML.
    let body: String

    var link: String { "\(outlet.link)/\(slug)" }

    func date(now: Date) -> Date {
        now - TimeInterval(minutesAgo * 60)
    }
}

extension SampleArticle {
    /// Every article, newest first.
    static let all: [SampleArticle] = NewsCategory.allCases.flatMap(all(in:)).sorted { $0.minutesAgo < $1.minutesAgo }

    /// The articles of one section, newest first.
    static func all(in category: NewsCategory) -> [SampleArticle] {
        switch category {
        case .general: frontPage + general
        case .business: business
        case .entertainment: entertainment
        case .health: health
        case .science: science
        case .sports: sports
        case .technology: technology
        }
    }

    func matches(_ search: Search) -> Bool {
        search.matches("\(title) \(summary) \(outlet.name) \(author)")
    }
}
