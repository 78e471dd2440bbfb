import Feeds
import Providers

extension Catalogue {
    /// The invented sources, in each of the real catalogue's countries. `SampleTransport` serves their feeds.
    package static let sample: Catalogue = Catalogue(
        sources: builtIn.countries.flatMap { country in SampleSource.all(in: country).map { $0.source(in: country) } })
}

extension SampleSource {
    fileprivate func source(in country: String) -> Source {
        Source(
            id: id, name: name, summary: summary, link: WebAddress(link), category: category, country: country,
            language: "en", feed: WebAddress(link + SampleSite.feedPath))
    }
}
