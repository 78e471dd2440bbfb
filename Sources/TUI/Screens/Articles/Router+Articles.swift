import Library
import Providers
import ViewModels

extension Router {
    /// What can be done to an article, wherever it is shown.
    func action(for command: KeyCommand, on row: ArticleRow, marker: some ArticleMarking) -> Action? {
        switch command {
        case .save: Action(row.isSaved ? "unsave" : "save") { marker.toggleSaved(row) }
        case .toggleRead: Action { marker.toggleRead(row) }
        case .openDiscussion: action(to: .discussion(of: row.article))
        default: action(for: command, link: row.article.link ?? row.article.enclosures.first?.address)
        }
    }

    /// Opens the page that a story links to. There is a hint only if it links to one.
    func articleAction(for story: Story, marks: ArticleRow) -> Action {
        action(story.link == nil ? nil : "article", to: .linkedArticle(of: story, marks: marks))
    }
}
