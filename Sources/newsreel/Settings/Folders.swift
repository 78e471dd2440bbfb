import Desktop
import FoundationEssentials

/// Where newsreel's files go, by the XDG Base Directory rules.
struct Folders {
    let settingsFile: String
    let apiKeyFile: String
    let cache: URL
    let libraryFile: URL
    let photos: URL
    let downloads: DownloadFolder
    let home: HomeFolder

    init(environment: [String: String]) {
        // The rules say to ignore a path that is empty or relative.
        func absolutePath(_ variable: String) -> String? {
            environment[variable].flatMap { $0.hasPrefix("/") ? $0 : nil }
        }
        func folder(_ variable: String, orInHome name: String) -> String {
            (absolutePath(variable) ?? "\(absolutePath("HOME") ?? URL.homeDirectory.path)/\(name)") + "/newsreel"
        }
        let configuration = folder("XDG_CONFIG_HOME", orInHome: ".config")
        settingsFile = configuration + "/config.ini"
        apiKeyFile = configuration + "/keys.ini"
        cache = URL(filePath: folder("XDG_CACHE_HOME", orInHome: ".cache"), directoryHint: .isDirectory)
        libraryFile = URL(filePath: folder("XDG_DATA_HOME", orInHome: ".local/share") + "/library.sqlite")
        photos = libraryFile.deletingLastPathComponent().appending(path: "photos")
        downloads = DownloadFolder(environment: environment, asksDesktop: true)
        home = HomeFolder(environment: environment)
    }
}
