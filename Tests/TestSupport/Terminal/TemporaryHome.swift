import Foundation

/// An empty home folder that lasts as long as this object. Share one between runs to test what they keep.
package final class TemporaryHome: Sendable {
    package let folder: URL

    package init() throws {
        folder = FileManager.default.temporaryDirectory.appending(path: "newsreel-home-\(UUID().uuidString)")
        try FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    }

    deinit {
        try? FileManager.default.removeItem(at: folder)
    }

    /// Nothing is inherited, so the developer's own keys, proxies and settings never reach a test.
    package func environment(adding variables: [String: String]) -> [String: String] {
        let defaults = [
            "HOME": folder.path, "PATH": "/usr/bin:/bin", "LANG": "C.UTF-8", "TZ": "UTC", "TERM": "xterm-256color",
            // After a crash in a terminal, Swift would otherwise wait for a key.
            "SWIFT_BACKTRACE": "interactive=no",
        ]
        return defaults.merging(variables) { _, added in added }
    }
}
