import Feeds
import Reactive

/// What view models are made from. The real services and the sample are each one of these.
@MainActor
package final class Services {
    package let region: Region
    package let scheduler: any Scheduler
    package let newsProvider: any NewsProvider
    package let movieProvider: any MovieProvider

    package init(region: Region, scheduler: any Scheduler, news: any NewsProvider, movies: any MovieProvider) {
        self.region = region
        self.scheduler = scheduler
        newsProvider = news
        movieProvider = movies
    }
}
