import FoundationEssentials

/// The user's home folder, for which `~` stands.
package struct HomeFolder: Sendable {
    /// Where programs keep what they store.
    package let data: String
    private let path: String
    private let configuration: String

    package init(environment: [String: String]) {
        // The XDG rules say to ignore a path that is empty or relative.
        let absolute = environment.filter { $0.value.hasPrefix("/") }
        path = absolute["HOME"] ?? URL.homeDirectory.path
        configuration = absolute["XDG_CONFIG_HOME"] ?? path + "/.config"
        data = absolute["XDG_DATA_HOME"] ?? path + "/.local/share"
    }

    /// Looks for newsboat's list of feeds where newsboat does, and returns its path as the user would write it.
    package func findNewsboatList() -> String? {
        let places = [configuration + "/newsboat/urls", path + "/.newsboat/urls"]
        return places.first { FileManager.default.fileExists(atPath: $0) }.map(abbreviating)
    }

    package func expanding(_ typed: String) -> String {
        typed == "~" || typed.hasPrefix("~/") ? path + typed.dropFirst() : typed
    }

    private func abbreviating(_ file: String) -> String {
        file.hasPrefix(path + "/") ? "~" + file.dropFirst(path.count) : file
    }
}
