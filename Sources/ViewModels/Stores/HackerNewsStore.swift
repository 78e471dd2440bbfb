import Feeds
import Providers
import Reactive

extension Services {
    var hackerNews: HackerNews { HackerNews(client: client) }
    var algolia: Algolia { Algolia(client: client) }

    package func stories(_ list: HackerNews.List = .top, query: String = "") -> ListViewModel<StoryList> {
        ListViewModel(StoryList(services: self), choice: list, query: query, scheduler: scheduler)
    }

    /// Emits the story under which an article is discussed. If there is none, or no answer, a notice says so.
    package func story(about article: Article) -> AnyPublisher<Story, Never> {
        if let known = Story(article) { return Just(known).eraseToAnyPublisher() }
        notices.post("Looking for a discussion on Hacker News…")
        return algolia.story(about: article)
            .compactMap { $0 }
            .first()
            .collect()
            .results()
            .compactMap { [notices] result in
                switch result.map(\.first) {
                case .success(let story?):
                    notices.clear()
                    return story
                case .success(nil): notices.post("Hacker News has no discussion of this article")
                case .failure(let error): notices.post(error.cause, isFailure: true)
                }
                return nil
            }
    }
}
