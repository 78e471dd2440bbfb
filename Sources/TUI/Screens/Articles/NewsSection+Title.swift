import Library
import ViewModels

extension NewsSection {
    /// What the list is called. A feed's name is not known here, but in its row of the sidebar.
    var title: String {
        switch self {
        case .following: "All stories"
        case .unread: "All unread"
        case .folder(let path): FolderPath.written(path)
        case .feed: "This feed"
        case .watch(let watch): "“\(Line(watch.title).truncated(to: 20).text)”"
        case .tag(let name): "#\(name)"
        case .saved: "Saved"
        case .category(.general): "Top"
        case .category(let category): DisplayNames.category(category)
        case .source(let source, _): source.name
        case .web: "The web"
        }
    }
}

extension ArticlesViewModel {
    /// What the list in view is called.
    var title: String { sidebar?.selectedRow?.title ?? choice.title }

    /// The title, cut to leave room for the rest of a narrow line.
    var shortTitle: String { Line(title).truncated(to: 18).text }
}
