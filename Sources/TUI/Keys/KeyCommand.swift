import ViewModels

/// Something that a key can ask for. Each screen decides what it means there, if anything.
enum KeyCommand: Hashable {
    case showTab(Tab)
    case nextTab, previousTab
    case nextChoice, previousChoice
    case left, right, toggleWall
    case down, up, pageDown, pageUp, halfPageDown, halfPageUp, first, last, readOn
    case open, back, leave
    case openInBrowser, copyLink
    case save, download, undo
    case toggleRead, markAllRead, unreadOnly, mute
    case nextArticle, previousArticle, showLinks, nextMatch, previousMatch
    case openDiscussion, openArticle
    case nextTopComment, previousTopComment, parentComment, nextNewComment
    case switchUnits
    case addSource, enterKey, doWithoutKey, showProblems
    case watch, searchNews, searchEverything
    case search, refresh, help, redraw, suspend, quit
    case sidebar, nextUnread, previousUnread, nextFeed, previousFeed, markAndAdvance, selectRange
    case toggleRows, toggleOrder, previewDown, previewUp, edit, tag, viewPictures
    case play, note, pipe, account, toggleGroup, ungroup
    case filter, foldAll, switchKind, showSimilar
    /// The `[command NAME]` of this name.
    case user(String)

    /// Whether the command gives up a standard key that the settings use for something else. Every command that the
    /// first release lacked must, or an upgrade would break a file that worked.
    var givesWay: Bool {
        switch self {
        case .sidebar, .nextUnread, .previousUnread, .nextFeed, .previousFeed, .markAndAdvance, .selectRange,
            .toggleRows, .toggleOrder, .previewDown, .previewUp, .edit, .tag, .viewPictures, .play, .note, .pipe,
            .account, .toggleGroup, .ungroup, .filter, .foldAll, .switchKind, .showSimilar, .showTab(.today):
            true
        default:
            false
        }
    }

    /// The key command's name in the settings, such as `open_in_browser`. Renaming a case breaks people's files, so
    /// docs/keys.md pins these.
    var name: String {
        if case .showTab(let tab) = self { return "tab_\(tab.rawValue)" }
        if case .user(let name) = self { return Keymap.name(ofUserCommand: name) }
        return String(describing: self).map { $0.isUppercase ? "_\($0.lowercased())" : String($0) }.joined()
    }
}
