import Feeds
import Library
import Providers
import Reactive

extension Services {
    /// Emits what is stored of an article and then, if that is only a teaser, the whole of it from its page. A saved
    /// copy gets the whole text too.
    func fullText(of article: Article, freshness: Freshness) -> Answers<ArticleText> {
        library.wholeArticle(article)
            .replaceError(with: article)
            .flatMap { [worker] stored in worker.value { ArticleText(stored) } }
            .flatMap { [unowned self] in completing($0, freshness: freshness).prepend($0) }
            .map { [scheduler] in Answer($0, date: scheduler.date) }
    }

    private func completing(_ teaser: ArticleText, freshness: Freshness) -> AnyPublisher<ArticleText, ServiceError> {
        // A post on Hacker News is whole however short it is: the rest of its page is comments.
        guard let link = teaser.article.link, link.discussionID == nil, teaser.isTeaser || freshness == .latest else {
            return Empty().eraseToAnyPublisher()
        }
        return pages.page(at: link, freshness: freshness)
            .first()
            .flatMap { [worker] page in worker.value { teaser.completed(by: page.value) } }
            .handleEvents(receiveOutput: { [edits, library] in edits.run(library.updateSavedCopy(of: $0.article)) })
    }

}
