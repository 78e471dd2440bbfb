import Feeds
import Providers
import Reactive

/// Looks for the thread in which Hacker News discusses an article.
@MainActor
package struct ThreadFinder {
    let algolia: Algolia
    let notices: NoticeStore

    /// Emits the story that the thread is under. If there is none, or no answer, a notice says so.
    package func findStory(about article: Article) -> AnyPublisher<Story, Never> {
        if let known = Story(article) { return Just(known).eraseToAnyPublisher() }
        notices.post("Looking for a discussion on Hacker News…")
        return algolia.story(about: article)
            .compactMap { $0 }
            .first()
            .collect()
            .results()
            .compactMap { result in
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
