import Feeds
import Foundation
import Pictures
import Providers
import Reactive
import Sample
import Testing

@MainActor
struct SamplePictureTests {
    private let client: SampleClient = SampleClient()

    @Test func everyArticleAndMovieHasAPictureOfItsOwn() throws {
        let articles = try NewsCategory.allCases.flatMap { try client.articles(.headlines($0)) }
        let movies = try client.movies(inList: "popular")
        #expect(Set(articles.compactMap(\.picture)).count == articles.count)
        #expect(Set(movies.compactMap(\.poster)).count == movies.count)
        #expect(try picture(at: articles.first?.picture).size == PixelSize(width: 800, height: 450))
        #expect(try picture(at: movies.first?.poster).size == PixelSize(width: 342, height: 513))
    }

    @Test func anyAddressOnAPictureHostHasItsOwnPictureAndKeepsIt() throws {
        let paths = ["/", "/a.jpg", "/99999999999999999999999.jpg", "/a.jpg"]
        let pictures = try paths.map { try picture(at: WebAddress(host: "image.tmdb.org", path: $0)) }
        #expect(Set(pictures).count == 3)
    }

    private func picture(at address: WebAddress?) throws -> Bitmap {
        var body: Data?
        let subscription = try SampleTransport(scheduler: client.scheduler)
            .publisher(for: HTTPRequest(#require(address)))
            .results()
            .sink { body = try? $0.get().body }
        subscription.cancel()
        return try PictureDecoder.decode(#require(body))
    }
}
