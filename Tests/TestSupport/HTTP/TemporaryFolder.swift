import Foundation

/// An empty folder that is removed, with all that it holds, when this object goes.
package final class TemporaryFolder: Sendable {
    package let url: URL

    /// Every file beneath the folder, in order of path.
    package var files: [URL] {
        let paths = (try? FileManager.default.subpathsOfDirectory(atPath: url.path)) ?? []
        return paths.sorted().map { url.appending(path: $0) }.filter { file in
            (try? file.resourceValues(forKeys: [.isRegularFileKey]))?.isRegularFile == true
        }
    }

    package init() throws {
        url = FileManager.default.temporaryDirectory.appending(path: "newsreel-test-\(UUID().uuidString)")
        try FileManager.default.createDirectory(at: url, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: url)
    }
}
