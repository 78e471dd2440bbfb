import Feeds
import Library
import ViewModels

extension ScreenContext {
    /// What can be done to an article, in a list or in the reader.
    func action(for command: KeyCommand, on entry: ArticleRow) -> Action? {
        switch command {
        case .save: Action(entry.isSaved ? "unsave" : "save") { services.toggleSaved(entry) }
        case .openDiscussion: Action { openDiscussion(of: entry.article) }
        case .toggleRead: Action { services.toggleRead(entry) }
        default: action(for: command, link: entry.article.link ?? entry.article.enclosure)
        }
    }
}
