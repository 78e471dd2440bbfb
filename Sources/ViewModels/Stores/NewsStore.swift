import Feeds
import Library
import Providers
import Reactive

// Articles are fetched into the library, and lists read them from there. So these answers carry a date and no rows.
extension Services {
    /// The catalogue's feeds for a section. Subscriptions are the library's to know.
    func listedFeeds(in section: NewsSection) -> [ListedFeed] {
        let sources: [Source] =
            switch section {
            case .category(let category): catalogue.selection(category, in: region).sources
            case .source(let source, _): [source]
            case .following, .folder, .saved, .watch: []
            }
        return sources.compactMap { source in
            // Only the catalogue names a feed. Any other name is the publisher's or a stand-in, and must not stick.
            let isListed = catalogue.source(withID: source.id) != nil
            return source.feed.map { isListed ? ListedFeed(source, at: $0) : ListedFeed(address: $0) }
        }
    }

    func scope(of section: NewsSection) -> ArticleFilter.Scope {
        switch section {
        case .following: .following
        case .folder(let path): .folder(path)
        case .saved: .saved
        case .watch(let watch): watch.scope
        case .category, .source:
            .feeds(
                listedFeeds(in: section).map { FeedID($0.address) } + [keyedList(of: section)?.key].compactMap { $0 })
        }
    }

    /// Says when the section's feeds were last fetched, refreshes them, and says so again.
    func refreshing<Row>(_ section: NewsSection, freshness: Freshness) -> Answers<Page<Row>> {
        let age: Answers<Page<Row>> = library.lastSuccess(of: scope(of: section))
            .mapError(ServiceError.init)
            .compactMap { $0.map { Answer(Page(rows: []), date: $0) } }
        return age.append(refresh(section, freshness: freshness).flatMap { age })
    }

    /// Stores NewsAPI's page of a section beside the feeds' rows.
    func storingKeyed<Row>(_ section: NewsSection, page: Int, freshness: Freshness) -> Answers<Page<Row>>? {
        guard let newsAPI, let list = keyedList(of: section) else { return nil }
        let hasFeeds = !listedFeeds(in: section).isEmpty
        let answers = newsAPI.articles(list.query, page: page, freshness: freshness).catch {
            error -> Answers<Page<Article>> in
            // That NewsAPI does not know a publisher is no failure when its feed does the job.
            hasFeeds && error.kind == .refusedRequest
                ? Empty().eraseToAnyPublisher() : Fail(error: error).eraseToAnyPublisher()
        }
        return storing(sparingly(answers), in: list.key)
    }

    func fetch<Row>(_ watch: Watch, freshness: Freshness) -> Answers<Page<Row>> {
        storing(googleNews.search(watch.text, freshness: freshness), in: watch.key)
    }

    private func storing<Row>(_ answers: Answers<Page<Article>>, in key: FeedID) -> Answers<Page<Row>> {
        answers.flatMap { [library] answer in
            library.store(answer.value.rows, in: key, givenAt: answer.date)
                .mapError(ServiceError.init)
                .map { Answer(Page(rows: [], hasMore: answer.value.hasMore), date: answer.date) }
        }
    }

    private func keyedList(of section: NewsSection) -> (query: NewsQuery, key: FeedID)? {
        switch section {
        case .category(let category):
            (.headlines(category), FeedID(named: "newsapi:\(region.country):\(category.rawValue)"))
        case .source(let source, isKeyed: true):
            (.source(source.id), FeedID(named: "newsapi:source:\(source.id)"))
        default:
            nil
        }
    }

    /// Fails only if no feed at all could be had. The others' failures are listed as problems.
    private func refresh(_ section: NewsSection, freshness: Freshness) -> AnyPublisher<Void, ServiceError> {
        guard !isOffline else { return Fail(error: .offlineByChoice).eraseToAnyPublisher() }
        let report: AnyPublisher<RefreshReport, Never> =
            switch section {
            case .following, .folder: refresher.refreshFollowed(freshness: freshness)
            default: refresher.refresh(listedFeeds(in: section), freshness: freshness)
            }
        return report.flatMap { $0.outcome.publisher }
    }
}

extension RefreshReport {
    fileprivate var outcome: Result<Void, ServiceError> {
        if let libraryError { return .failure(ServiceError(libraryError)) }
        guard succeeded + skipped == 0, let first = failures.first else { return .success(()) }
        guard failures.count > 1, failures.allSatisfy({ $0.kind == first.kind }) else { return .failure(first) }
        let service: Service = first.kind == .offline ? .network : Service(name: "Every feed", credit: "")
        return .failure(ServiceError(first.kind, service: service, message: first.message))
    }
}

extension Service {
    fileprivate static let network: Service = Service(name: "The network", credit: "")
}

extension ServiceError {
    fileprivate static let offlineByChoice: ServiceError = ServiceError(
        .offline, service: .network, message: "newsreel was started with --offline.")
}
