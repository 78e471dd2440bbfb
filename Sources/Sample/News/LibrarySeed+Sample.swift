import Feeds
import Providers

extension LibrarySeed {
    /// The library of someone who reads most days. `SampleTransport` serves its feeds, but for one that fails.
    package static let sample: LibrarySeed = LibrarySeed(
        feeds: folders.flatMap { path, sources in sources.compactMap { $0.feed(in: path) } },
        read: links(of: articles.filter(isRead)),
        saved: links(named: ["zurich-clock", "walled-server", "pruning-the-pear", "our-flaky-test"]),
        tagged: [
            "later": links(named: ["probe-calls", "lodz-chimney", "episode-47-painting", "notes-on-naming"]),
            "animals": links(named: ["octopus-study", "station-cat", "beaver-dam", "the-compost-heap"]),
            "work": links(named: ["deleted-lines", "restoring-the-backup"]),
        ],
        watches: ["ferry"],
        movies: MovieEntry.sample)

    /// The streaming services that the same someone has.
    package static let sampleStreamers: [String] = [SampleMovie.Shop.setteePlus, .lendingReel].map(\.rawValue)

    /// Some of the catalogue's sources are left for the user to follow.
    private static let folders: KeyValuePairs<[String], [SampleSource]> = [
        ["Local"]: [.harbourLantern, .quayWire],
        ["Local", "Island"]: [.islandNotices, .ferryLog],
        ["News"]: [.morningHeron, .farMeridian, .tallyAndTide],
        ["Science"]: [.errorBars, .deepField],
        ["Technology"]: [.offByOne, .fluxAndTweezers, .worksHere],
        ["Home"]: [.plotNineteen, .slowLoaf],
        ["Culture"]: [.thirdRow, .slackWater, .nothingHappens],
        []: [.lateWhistle],
    ]

    private static let articles: [SampleArticle] = (SampleArticle.all + SampleArticle.posts).filter { article in
        folders.contains { _, sources in sources.contains { $0.id == article.source.id } }
    }

    /// Nothing from the last hour has been read, a few pieces from the last day have, and most of the older ones.
    private static func isRead(_ article: SampleArticle) -> Bool {
        guard !SampleArticle.coverage.contains(where: { $0.slug == article.slug }) else { return false }
        let isPicked = article.title.count.isMultiple(of: 3)
        return article.minutesAgo < 24 * 60 ? article.minutesAgo > 60 && isPicked : !isPicked
    }

    private static func links(named slugs: Set<String>) -> Set<WebAddress> {
        links(of: articles.filter { slugs.contains($0.slug) })
    }

    private static func links(of articles: [SampleArticle]) -> Set<WebAddress> {
        Set(articles.compactMap { WebAddress($0.link) })
    }
}

extension SampleSource {
    fileprivate func feed(in folder: [String]) -> ListedFeed? {
        WebAddress(link + SampleSite.feedPath).map { address in
            ListedFeed(address: address, title: name, site: WebAddress(link), folders: folder.isEmpty ? [] : [folder])
        }
    }
}
