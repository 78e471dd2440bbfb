import Feeds
import FoundationEssentials
import Library
import Providers
import Reactive

/// Makes the briefing that the `today` command prints. That is no visit, and it fetches no subscription.
@MainActor
package struct TodayReporter {
    package struct Report {
        package var briefing: Briefing
        /// The articles of each story, with its lead first.
        package var stories: [[ArticleRecord]] = []
        package var rarities: [ArticleRecord] = []
        package var weather: WeatherReport?
        /// When the news was last fetched.
        package var date: Date?
        /// Why it could not be fetched now.
        package var error: ServiceError?
    }

    /// A login shell waits no longer than this for the services. What has come by then is printed.
    private static let patience: Duration = .seconds(5)

    let today: TodayStore
    let groups: GroupStore
    let exporter: ArticleExporter
    let weather: WeatherReporter
    let scheduler: any Scheduler

    package func report(since: Date?, limit: Int?) -> Library.Call<Report> {
        let news = last(of: today.fetchCatalogueIfNeeded().loadEvents().scan(NewsState()) { $0.applying($1) })
        let grouped = news.flatMap { outcome in groups.groupStored().map { outcome } }
        let forecast = last(of: weather.report(for: nil).catch { _ in Empty() })
        let stories = last(of: today.fetchStories(freshness: .recent))
        let releases = last(of: today.fetchReleases())
        return grouped.combineLatest(forecast, stories, releases).flatMap { news, forecast, stories, releases in
            var request = TodayStore.Request(askedAt: scheduler.date, since: since)
            request.storyLimit = limit ?? request.storyLimit
            return today.read(request, stories: Just(stories ?? []), releases: Just(releases ?? [:]))
                .map { Report(briefing: $0, weather: forecast, date: news?.date, error: news?.load.error) }
                .flatMap(addRecords)
        }
    }

    private func addRecords(to report: Report) -> Library.Call<Report> {
        let headlines = report.briefing.headlines
        let stories = headlines.stories.map(\.withOthers)
        return exporter.records(of: stories.joined() + headlines.rarities, withText: false).collect().map { batches in
            var (report, records) = (report, Array(batches.joined())[...])
            for story in stories {
                report.stories.append(Array(records.prefix(story.count)))
                records = records.dropFirst(story.count)
            }
            report.rarities = Array(records)
            return report
        }
    }

    /// Emits the last value that has come when the publisher finishes, or when time is up.
    private func last<Value>(of values: AnyPublisher<Value, Never>) -> AnyPublisher<Value?, Never> {
        Deferred {
            var latest: Value?
            let end = values.map { latest = $0 }.reduce(()) { _, _ in }
            return end.merge(with: Just(()).delay(for: Self.patience, scheduler: scheduler)).first().map { latest }
        }
        .eraseToAnyPublisher()
    }
}
