import Feeds

/// A subscription as the account's server lists it.
package struct ServerFeed: Sendable {
    package let id: String
    /// This is nil for something that is no feed on the web.
    let address: WebAddress?
    let title: String?
    let site: WebAddress?
    /// The path of its folder, which is empty for none.
    let folder: [String]

    package init(id: String, address: String?, title: String?, site: String?, folder: [String]) {
        self.id = id
        self.address = address.flatMap { WebAddress($0) }.flatMap { $0.programFeedName == nil ? $0 : nil }
        self.title = title?.asFeedName
        self.site = site.flatMap { WebAddress($0) }
        self.folder = folder.compactMap(\.plainLine)
    }

    var writtenFolder: String { FolderPath.written(folder) }
}
