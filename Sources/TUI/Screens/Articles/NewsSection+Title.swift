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
