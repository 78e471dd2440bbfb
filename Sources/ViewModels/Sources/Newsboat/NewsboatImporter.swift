import Desktop
import Feeds
import Library
import Reactive

/// Moves newsboat's feeds, queries, articles and marks into the library. Each step can be repeated, to no effect.
@MainActor
package struct NewsboatImporter {
    /// What came of following the feeds and making the watches.
    package struct Sources: Sendable {
        package var feeds: FollowResult
        package var watchCount: Int
    }

    package let home: HomeFolder?
    let library: Library
    let watches: Shelf<Watch>
    let worker: any Worker

    package func read(_ files: NewsboatFiles) -> AnyPublisher<NewsboatSetup, ServiceError> {
        worker.run { [home] in
            Result { () throws(ServiceError) in try NewsboatSetup(files, home: home) }
        }
    }

    package func addSources(of setup: NewsboatSetup) -> Library.Call<Sources> {
        let feeds = library.feeds().flatMap { [library] stored in
            let followed = Set(stored.filter(\.isFollowed).flatMap(\.knownIDs))
            let programFeeds = setup.programFeeds.filter { followed.contains(FeedID($0.address)) }
            return library.follow(imported: setup.list.feeds + programFeeds, hiding: setup.hidden)
        }
        return feeds.flatMap { [library, watches] feeds in
            library.keep(imported: setup.watches, on: watches).map { Sources(feeds: feeds, watchCount: $0) }
        }
    }

    /// Emits the tally before the first batch and after each. One batch is read while another is written.
    package func addArticles(of setup: NewsboatSetup) -> AnyPublisher<ImportTally, ServiceError> {
        guard let cache = setup.cache else { return Just(ImportTally()).setFailureType(to: ServiceError.self) }
        return cache.portions(of: setup.addresses).publisher.setFailureType(to: ServiceError.self)
            .flatMap(maxPublishers: .max(2)) { [library, worker] portion in
                worker.run { Result { () throws(NewsboatCache.Refusal) in try cache.batch(of: portion) } }
                    .mapError { ListFile.refusal("newsboat's cache was imported only in part. \($0.message)") }
                    .flatMap { library.store($0).mapError(ServiceError.init) }
            }
            .scan(ImportTally(), +)
            .prepend(ImportTally())
    }
}

extension NewsboatSetup {
    package func progress(at tally: ImportTally) -> String {
        "Importing articles \(tally.done.grouped)/\(articleCount.grouped)"
    }
}

extension ImportTally {
    /// A sentence such as "Added 2,000 articles (1,500 unread), saved 20 flagged."
    package var summary: String {
        let new = "Added \(added.counting("article"))" + (added > 0 ? " (\(unread.grouped) unread)" : "")
        let parts = [
            new, known > 0 ? "had \(known.grouped) already" : nil, saved > 0 ? "saved \(saved.grouped) flagged" : nil,
            deleted > 0 ? "left out \(deleted.grouped) deleted" : nil,
        ]
        return parts.compactMap(\.self).joined(separator: ", ") + "."
    }
}
