import Desktop
import FoundationEssentials

/// Where one person's newsboat keeps its list of feeds and its articles. The paths are absolute.
package struct NewsboatFiles: Sendable {
    private static let cacheName: String = "cache.db"
    private static let databaseSignature: Data = Data("SQLite format 3\0".utf8)

    let urls: String?
    let config: String?
    let cache: String?

    /// Fails unless the path is a database, or a folder with one of newsboat's files. A `urls` file alone is just a list.
    package init?(at path: String, home: HomeFolder?) {
        let isCache = ListFile.isFile(path) && (path.hasSuffix(Self.cacheName) || Self.isDatabase(path))
        let folder = resolved(isCache ? parent(of: path) : path)
        let pairs = Self.pairs(around: folder, home: home)
        let lists = [folder] + pairs.map(\.lists)
        let caches = isCache ? [path] : ([folder] + pairs.map(\.articles)).map { $0 + "/" + Self.cacheName }

        urls = lists.map { $0 + "/urls" }.first(where: ListFile.isFile)
        config = lists.map { $0 + "/config" }.first(where: ListFile.isFile)
        cache = caches.first(where: ListFile.isFile).map(resolved)
        guard urls ?? cache != nil else { return nil }
    }

    /// Pairs of a folder with `urls` and one with `cache.db`, which newsboat keeps apart under the XDG rules. The first
    /// is for a home that was copied from elsewhere.
    private static func pairs(around folder: String, home: HomeFolder?) -> [(lists: String, articles: String)] {
        let (lists, articles) = ("/.config/newsboat", "/.local/share/newsboat")
        let root = [lists, articles].first(where: folder.hasSuffix).map { String(folder.dropLast($0.count)) }
        var pairs = root.map { [(lists: $0 + lists, articles: $0 + articles)] } ?? []
        if let home, let list = home.findNewsboatList(), list != "~/.newsboat/urls" {
            let own = (lists: resolved(parent(of: home.expanding(list))), articles: resolved(home.data + "/newsboat"))
            if own.lists == folder || own.articles == folder { pairs.append(own) }
        }
        return pairs
    }

    private static func isDatabase(_ path: String) -> Bool {
        (try? Data(contentsOf: URL(filePath: path), options: .alwaysMapped))?.starts(with: databaseSignature) == true
    }
}

private func resolved(_ path: String) -> String {
    URL(filePath: path).absoluteURL.resolvingSymlinksInPath().path
}

private func parent(of path: String) -> String {
    URL(filePath: path).absoluteURL.deletingLastPathComponent().path
}
