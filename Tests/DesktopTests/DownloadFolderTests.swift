import Desktop
import Foundation
import TestSupport
import Testing

struct DownloadFolderTests {
    private let home: TemporaryFolder

    init() throws {
        home = try TemporaryFolder()
    }

    @Test func withNoChoiceItIsDownloadsOrElseHome() throws {
        #expect(try write(stating: "relative") == "~/a.png")
        try makeFolder("Downloads")
        #expect(try write() == "~/Downloads/a.png")
        #expect(try write() == "~/Downloads/a-2.png")
    }

    @Test func aStatedFolderIsMadeIfItCanBe() throws {
        #expect(try write(stating: home.url.path + "/new") == "~/new/a.png")
        #expect(throws: DownloadFolder.Failure.self) { try write(stating: "~/new/a.png/inside") }
    }

    /// GLib reads the environment once, so this runs in a process of its own.
    @Test func theDesktopsChoiceComesAfterTheVariable() async {
        await #expect(processExitsWith: .success) {
            try DownloadFolderTests().checkDesktopChoice()
        }
    }

    private func checkDesktopChoice() throws {
        setenv("HOME", home.url.path, 1)
        unsetenv("XDG_CONFIG_HOME")
        try makeFolder(".config")
        try makeFolder("Downloads")
        try Data("# Mine\r\nXDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\r\n".utf8)
            .write(to: home.url.appending(path: ".config/user-dirs.dirs"))
        #expect(try write(asksDesktop: true) == "~/Téléchargements/a.png")
        #expect(try write(stating: "~/new", asksDesktop: true) == "~/new/a.png")
    }

    private func makeFolder(_ name: String) throws {
        try FileManager.default.createDirectory(at: home.url.appending(path: name), withIntermediateDirectories: true)
    }

    private func write(stating path: String? = nil, asksDesktop: Bool = false) throws -> String {
        var environment = ["HOME": home.url.path]
        environment["XDG_DOWNLOAD_DIR"] = path
        let folder = DownloadFolder(environment: environment, asksDesktop: asksDesktop)
        return try folder.write(Data([1]), named: "a", extension: "png")
    }
}
