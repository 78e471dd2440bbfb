import Feeds
import FoundationEssentials
import Providers

/// An invented piece of news. Every field but `body` is plain text.
struct SampleArticle: Sendable {
    let title: String
    let source: SampleSource
    let author: String
    let minutesAgo: Int
    let slug: String
    let summary: String
    /// The whole text, in HTML.
    let body: String

    var link: String { "\(source.link)/\(slug)" }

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

    func matches(_ search: SampleSearch) -> Bool {
        search.matches("\(title) \(summary) \(source.name) \(author)")
    }
}
