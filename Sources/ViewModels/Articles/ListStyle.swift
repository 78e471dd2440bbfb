import Library

/// How the user left one list. What they never chose for it is nil, and is taken from the list around it.
struct ListStyle: Identifiable, Equatable, Codable, Sendable {
    var id: String
    var isUnreadOnly: Bool?
    var order: ArticleFilter.Order?
    var rows: RowStyle?
    /// Whether a folder is closed in the sidebar.
    var isFolded: Bool?
}

extension NewsSection {
    /// The id of the list's style, which is part of the stored format.
    var styleID: String {
        switch self {
        case .following: "following"
        case .unread: "unread"
        case .saved: "saved"
        case .web: "web"
        case .category(let category): "category \(category.rawValue)"
        case .watch(let watch): "watch \(watch.id)"
        case .tag(let name): "tag \(name)"
        case .folder(let path): "folder \(path.joined(separator: "\n"))"
        case .feed(let key, _): "feed \(key)"
        case .source(let source, _): "source \(source.id)"
        }
    }

    /// The list whose style this one has, until it is given one of its own.
    var parent: NewsSection? {
        switch self {
        case .feed(_, let path): path.isEmpty ? .following : .folder(path)
        case .folder(let path): path.count > 1 ? .folder(path.dropLast()) : .following
        case .unread: .following
        case .following, .saved, .web, .category, .watch, .tag, .source: nil
        }
    }
}
