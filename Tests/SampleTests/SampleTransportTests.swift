import Feeds
import Foundation
import Reactive
import Sample
import Testing

@MainActor
struct SampleTransportTests {
    @Test(arguments: [
        ("https://newsapi.org/v2/top-headlines?country=us", 200),
        ("https://newsapi.org/v2/everything?q=a&page=9223372036854775807&pageSize=0", 200),
        ("https://api.themoviedb.org/3/movie/popular", 200),
        ("https://newsapi.org/v2/nothing", 404),
        ("https://api.themoviedb.org/3/movie/550", 404),
        ("https://elsewhere.example/v2/top-headlines", 404),
    ])
    func answersAtOnce(link: String, status: Int) throws {
        let request = try HTTPRequest(#require(WebAddress(link)))
        var statuses: [Int?] = []
        let subscription = SampleTransport(scheduler: TestScheduler()).publisher(for: request)
            .results()
            .sink { statuses.append(try? $0.get().status) }
        subscription.cancel()
        #expect(statuses == [status])
    }

    @Test func datesFollowTheClock() throws {
        let client = SampleClient()
        client.scheduler.advance(by: .seconds(400 * 86_400))
        let newest = try #require(client.articles(.headlines(.general)).first?.date)
        #expect(client.scheduler.date.timeIntervalSince(newest) == 12 * 60)
    }
}
