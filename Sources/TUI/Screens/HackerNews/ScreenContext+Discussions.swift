import Feeds
import Library
import Providers
import Reactive
import ViewModels

extension ScreenContext {
    /// Opens an article's discussion on Hacker News, or says that it has none.
    func openDiscussion(of article: Article) {
        navigator.pendingScreen = services.story(about: article).sink { openThread(of: $0) }
    }

    func openThread(of story: Story) {
        navigator.push(ThreadScreen(story, context: self))
    }

    /// Opens the page that a story links to in the reader.
    func articleAction(for story: Story, entry: ArticleRow) -> Action {
        guard story.link != nil else { return Action { services.notices.post("This story links to no article") } }
        return Action("article") { navigator.push(ReaderScreen(entry, from: nil, context: self)) }
    }
}
