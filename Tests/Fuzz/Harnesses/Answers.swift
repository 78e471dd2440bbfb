import Feeds
import Foundation
import Pictures
import Providers
import Reactive
import Sample

@testable import Library
@testable import Sync

/// Reads the bytes as each answer of each kind of sync server, and takes the items as far as the index.
@MainActor
func checkSyncAnswer(_ data: Data) {
    func decoded<Answer: Decodable>(_ type: Answer.Type) -> Answer? { try? JSONDecoder().decode(type, from: data) }

    let folders = decoded(TinyTinyRSSTree.self)?.folders ?? [:]
    let subscriptions = decoded(GoogleReaderSubscriptions.self)?.subscriptions ?? []
    let feeds =
        subscriptions.map { $0.feed(defaultFolder: "All") }
        + (decoded([TinyTinyRSSFeed].self) ?? []).map { $0.feed(folders: folders) }
    for feed in feeds { requireHarmless(feed.title) }
    _ = decoded(GoogleReaderIDs.self)?.page
    requireHarmless(decoded(TinyTinyRSSAddition.self)?.reason)

    let items =
        (decoded(GoogleReaderItems.self)?.items ?? []).compactMap(\.wrappedValue?.item)
        + (decoded([TinyTinyRSSArticle].self) ?? []).map { $0.item(updated: nil) }
    for item in items.prefix(8) {
        _ = (item.titleDigest, item.linkDigest)
        let article = FetchedItem(imported: item.content.parsed, home: nil).indexed.article
        for text in [item.feedTitle, article.title, article.author, article.summary] { requireHarmless(text) }
        for link in [article.link, article.picture, article.comments] { requireOnTheWeb(link) }
        typeset(article.body ?? "", title: article.title)
    }
}

/// Asks every web service for everything, and has the input answer.
@MainActor
func checkServiceAnswers(_ text: String) {
    let (scheduler, region) = (TestScheduler(), Region(country: "us", language: "en"))
    let client = ServiceClient(
        transport: FuzzedServices(input: text), worker: InlineWorker(), scheduler: scheduler, cacheFolder: nil)
    func check<Value>(_ answers: Answers<Value>, texts: @escaping (Value) -> [String?]) {
        answers.runToEnd { result in
            switch result {
            case .success(let answer): texts(answer.value).forEach(requireHarmless)
            case .failure(let error): requireHarmless(error.message)
            }
        }
    }

    let news = NewsAPI(key: "key", region: region, client: client)
    check(news.articles(.headlines(.general), page: 1, freshness: .latest)) {
        $0.rows.flatMap { [$0.title, $0.source] }
    }
    check(news.sources(country: "us", freshness: .latest)) { $0.rows.map(\.name) }

    let movies: [any MovieProvider] = [
        TMDb(key: "key", region: region, client: client), Cinemeta(client: client, scheduler: scheduler),
    ]
    for provider in movies {
        for kind in [Movie.Kind.movie, .series] {
            check(provider.movies(.list(provider.list(nearest: nil, of: kind)), page: 1, freshness: .latest)) { page in
                for movie in page.rows.prefix(1) {
                    check(provider.details(of: movie, freshness: .latest)) { [$0.tagline] + $0.cast.map(\.actor.name) }
                    check(provider.episodes(of: movie, season: 1, freshness: .latest)) { _ in [] }
                }
                return page.rows.map(\.title)
            }
        }
    }

    check(Algolia(client: client).search(StorySearch("a"), at: scheduler.date, page: 1, freshness: .latest)) { page in
        for story in page.rows.prefix(1) {
            check(Algolia(client: client).thread(of: story, freshness: .latest)) { $0.comments.map(\.author) }
        }
        return page.rows.map(\.title)
    }

    let forecasters: [any WeatherProvider] = [OpenMeteo(client: client), OpenWeatherMap(key: "key", client: client)]
    for forecaster in forecasters {
        check(forecaster.forecast(for: Place(name: "Quay", latitude: 51, longitude: 0), freshness: .latest)) {
            _ = ($0.days(from: $0.startTime(at: scheduler.date)), $0.temperature(at: scheduler.date))
            return []
        }
    }
    check(Geocoder(region: region, client: client).places(matching: "port", freshness: .latest)) {
        $0.map(\.fullName)
    }

    let photographers: [any PhotoProvider] = [
        Unsplash(key: "key", client: client), Pixabay(key: "key", client: client), Picsum(client: client),
        WikimediaCommons(client: client, hasContact: true),
    ]
    for provider in photographers {
        check(provider.photos(.featured, page: 1, freshness: .latest)) { $0.rows.map(\.title) }
    }
    scheduler.advance(by: .seconds(60))
}

/// A picture is decoded or refused.
func checkPicture(_ data: Data) {
    guard let bitmap = try? PictureDecoder.decode(data, covering: PixelSize(width: 8, height: 8)) else { return }
    precondition(bitmap.size.width > 0 && bitmap.size.height > 0, "A picture has no pixels.")
}

/// Mutation alone would seldom build an answer that gets past decoding. So an input that is not JSON is a list of
/// members' names and values, a pair on each line, which are put into the sample's answers.
@MainActor
private struct FuzzedServices: HTTPTransport {
    private static let sample: SampleTransport = SampleTransport(scheduler: TestScheduler())

    let input: String

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Self.sample.publisher(for: request).map { response in
            HTTPResponse(status: 200, body: Data(answer(inPlaceOf: response.body).utf8), address: response.address)
        }
    }

    private func answer(inPlaceOf body: Data) -> String {
        guard input.first != "{", input.first != "[" else { return input }
        return input.pieces(between: "\n").prefix(8).reduce(String(decoding: body, as: UTF8.self)) { answer, line in
            guard case (let name, let value?) = line.cut(at: " "), answer.utf8.count < 200_000 else { return answer }
            return answer.replacingOccurrences(of: "\"\(name)\":", with: "\"\(name)\":\(value.prefix(600)),\"\":")
        }
    }
}
