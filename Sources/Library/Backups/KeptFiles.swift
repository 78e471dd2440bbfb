import FoundationEssentials

/// The files that are kept beside a library.
package struct KeptFiles: Sendable {
    /// The paths of the daily copies, newest first.
    package let dailyCopies: [String]
    /// The paths of the libraries that were set aside because they were damaged.
    package let damaged: [String]
    /// The paths of the libraries that a backup was restored over.
    package let replaced: [String]

    package init(beside url: URL) {
        let file = LibraryFile(url)
        dailyCopies = file.dailyCopies.all().map { file.dailyCopies.folder.path(of: $0.name) }
        damaged = file.pathsSetAside(because: .damaged)
        replaced = file.pathsSetAside(because: .replaced)
    }
}
