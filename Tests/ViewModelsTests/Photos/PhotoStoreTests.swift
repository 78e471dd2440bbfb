import Desktop
import Feeds
import Foundation
import Pictures
import Providers
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct PhotoStoreTests {
    private let bench: PhotoBench

    init() throws {
        bench = try PhotoBench()
    }

    private func firstPhoto(of services: Services) throws -> Photo {
        let list = services.photos()
        bench.scheduler.advance(by: .seconds(1))
        return try #require(list.rows.first)
    }

    private func files(in path: String) -> [String] {
        let names = try? FileManager.default.contentsOfDirectory(atPath: bench.folder.url.appending(path: path).path)
        return (names ?? []).sorted()
    }

    @Test func aDownloadHasASafeNameAndItsOwnFormatAndOverwritesNothing() throws {
        let services = bench.launch(keys: [.unsplash: "k"])
        let photo = try firstPhoto(of: services)
        for _ in 1...2 {
            services.album.download(photo)
            bench.scheduler.advance()
        }
        #expect(files(in: "") == ["a-b-unsplash-0-2.png", "a-b-unsplash-0.png", "data"])
        #expect(services.notices.current?.text == "Downloaded to ~/a-b-unsplash-0-2.png")

        services.album.toggleSaved(photo)
        #expect(bench.calls.count { $0 == "api.unsplash.com/photos/0/download" } == 3)
    }

    @Test func theDownloadFolderIsTheOneThatThePersonChose() throws {
        let home = bench.folder.url
        let png = Scenery.draw(seed: 1, size: PixelSize(width: 4, height: 4)).pngData()
        func write(stating path: String? = nil) throws -> String {
            var environment = ["HOME": home.path]
            environment["XDG_DOWNLOAD_DIR"] = path
            return try DownloadFolder(environment: environment).write(png, named: "a", extension: "png")
        }
        #expect(try write(stating: "relative") == "~/a.png")
        for name in ["Downloads", ".config"] {
            try FileManager.default.createDirectory(at: home.appending(path: name), withIntermediateDirectories: true)
        }
        #expect(try write() == "~/Downloads/a.png")
        try Data("# Mine\r\nXDG_DOWNLOAD_DIR=\"$HOME/Téléchargements\"\r\n".utf8)
            .write(to: home.appending(path: ".config/user-dirs.dirs"))
        #expect(try write() == "~/Téléchargements/a.png")
        #expect(try write(stating: home.path + "/new") == "~/new/a.png")
        #expect(throws: DownloadFolder.Failure.self) { try write(stating: "~/a.png/inside") }
    }

    @Test func aSavedPixabayPhotoOutlivesItsAddress() throws {
        let first = bench.launch(keys: [.pixabay: "k"])
        first.album.toggleSaved(try firstPhoto(of: first))
        bench.scheduler.advance(by: .seconds(1))

        bench.isDown = true
        let second = bench.launch()
        let saved = try #require(second.album.shelf.items?.first)
        second.album.download(saved)
        bench.scheduler.advance()
        #expect(files(in: "").contains("untitled-pixabay-1.png"))
        #expect(files(in: "data/photos") == ["8aa90c9f47ef1b18"], "The name is part of the stored format.")

        second.album.toggleSaved(saved)
        #expect(files(in: "data/photos").count == 2, "The copy waits, in case of an undo.")
        let third = bench.launch()
        #expect(third.album.shelf.items == [] && files(in: "data/photos").isEmpty)
    }

    @Test func aPixabayPhotoThatCannotBeCopiedIsNotSaved() throws {
        bench.picture = { _ in (400, .zero) }
        let services = bench.launch(keys: [.pixabay: "k"])
        services.album.toggleSaved(try firstPhoto(of: services))
        bench.scheduler.advance(by: .seconds(1))
        #expect(services.album.shelf.items == [])
        #expect(services.notices.current?.text == "Not saved. The picture's server refused to send it (HTTP 400).")
    }
}
