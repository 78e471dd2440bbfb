import FoundationEssentials
import Pictures
import Providers

/// An invented piece of news. Every field but `body` is plain text.
struct SampleArticle: Sendable {
    /// What comes with the text.
    enum Extra: Sendable {
        case leadPicture
        case audio(minutes: Int)
    }

    let title: String
    let source: SampleSource
    let author: String
    let minutesAgo: Int
    let slug: String
    let summary: String
    /// The whole text, in HTML.
    let body: String
    var extra: Extra? = .leadPicture

    var link: String { "\(source.link)/\(slug)" }

    func date(now: Date) -> Date {
        now - TimeInterval(minutesAgo * 60)
    }
}

extension SampleArticle {
    /// Every article of the catalogue's sources, newest first.
    static let all: [SampleArticle] = NewsCategory.allCases.flatMap(all(in:)).sorted { $0.minutesAgo < $1.minutesAgo }

    /// The articles of one section, newest first.
    static func all(in category: NewsCategory) -> [SampleArticle] {
        let covering = coverage.filter { $0.source.category == category }
        return (exclusives(in: category) + covering).sorted { $0.minutesAgo < $1.minutesAgo }
    }

    private static func exclusives(in category: NewsCategory) -> [SampleArticle] {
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

    // MARK: Pictures

    /// The articles whose words call for a certain scene, by slug.
    private static let scenes: [String: (subject: Scenery.Subject, seed: UInt64)] = [
        "night-ferry": (.harbour, 5), "harbour-crane": (.harbour, 2), "keepers-diary": (.harbour, 0),
        "sailing-freighter": (.harbour, 4), "zurich-clock": (.mountains, 1), "last-rider": (.mountains, 2),
        "lodz-chimney": (.city, 0), "last-stop-bug": (.city, 1), "flat-market": (.city, 5),
        "beaver-dam": (.forest, 0), "old-moss": (.forest, 4), "probe-calls": (.aurora, 1),
        "kettle-signal": (.aurora, 2), "trampolines": (.hills, 0), "overdue-book": (.hills, 1),
        "missing-town": (.dunes, 0), "wrong-turn": (.dunes, 1),
    ]

    var picture: String {
        Self.scenes[slug].map(SamplePicture.link) ?? "https://\(SamplePicture.host)/\(slug).jpg"
    }

    /// A captioned picture for an article's body, in HTML.
    static func figure(_ subject: Scenery.Subject, seed: UInt64, caption: String) -> String {
        let link = SamplePicture.link(to: subject, seed: seed)
        return "<figure><img src=\"\(link)\" alt=\"\"><figcaption>\(caption)</figcaption></figure>"
    }
}
