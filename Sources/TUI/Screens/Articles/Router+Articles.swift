import Feeds
import Library
import Providers
import ViewModels

extension Router {
    /// What can be done to an article, wherever it is shown.
    func action(for command: KeyCommand, on row: ArticleRow, marker: some ArticleMarking) -> Action? {
        switch command {
        case .save: Action(row.isSaved ? "unsave" : "save") { marker.toggleSaved(row) }
        case .toggleRead: Action { marker.toggleRead(row) }
        case .tag: action(to: .tags([row]))
        case .download where !row.article.enclosures.isEmpty: action(to: .download([row.article]))
        case .play where row.article.audioOrVideo?.address != nil: action("play", to: .play(row.article))
        case .note: action(to: .note(row))
        case .viewPictures: action(to: .pictures(of: row.article))
        case .openDiscussion: action(to: .discussion(of: row.article))
        case .openInBrowser, .copyLink: row.article.target.flatMap { action(for: command, target: $0) }
        default: action(for: command, handing: .article(row))
        }
    }

    /// What can be done to an article that is a row, and to its group.
    func action(for command: KeyCommand, onListed row: ArticleRow, in list: some GroupedList)
        -> Action?
    {
        switch command {
        case .toggleGroup where row.role != .alone:
            Action(row.foldedRows.isEmpty ? "close" : "outlets", help: "open or close the group") {
                list.listGroups.toggle(groupOf: row)
            }
        case .ungroup where row.role != .alone:
            Action(row.foldedRows.isEmpty ? "take out" : nil, help: "take out of the group") {
                list.takeOutOfGroup(row)
            }
        case .mute:
            action(to: .mutes(offering: row.article.source))
        case .openInBrowser:
            action(for: command, on: row, marker: list).map { open in
                Action(open.hint, help: open.help) {
                    list.markOpenedInBrowser(row)
                    open.perform()
                }
            }
        default:
            action(for: command, on: row, marker: list)
        }
    }

    /// What can be done to a link. Enter opens it in the browser, or copies it if no browser could open it.
    func action(for command: KeyCommand, target: LinkTarget) -> Action? {
        guard let address = target.webAddress else {
            return command == .open || command == .copyLink ? action("copy", to: .clipboard(target)) : nil
        }
        return action(for: command == .open ? .openInBrowser : command, link: address)
    }

    /// Opens the page that a story links to. There is a hint only if it links to one.
    func articleAction(for story: Story, marks: ArticleRow) -> Action {
        action(story.link == nil ? nil : "article", to: .linkedArticle(of: story, marks: marks))
    }
}

extension Article {
    /// Where the article leads: to its page, or else to what it comes with.
    fileprivate var target: LinkTarget? {
        link.map(LinkTarget.web) ?? (files.first ?? enclosures.first)?.target ?? comments.map(LinkTarget.web)
    }
}
