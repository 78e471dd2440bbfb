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

    private func launch(keys: [Service: String] = [:]) -> AppContainer {
        let container = bench.launch(keys: keys)
        container.photos.startObserving()
        return container
    }

    private func firstPhoto(of container: AppContainer) throws -> Photo {
        let list = container.makePhotos()
        bench.scheduler.advance(by: .seconds(1))
        return try #require(list.rows.first)
    }

    private func files(in path: String) -> [String] {
        let names = try? FileManager.default.contentsOfDirectory(atPath: bench.folder.url.appending(path: path).path)
        return (names ?? []).sorted()
    }

    @Test func aDownloadHasASafeNameAndItsOwnFormatAndOverwritesNothing() throws {
        let container = launch(keys: [.unsplash: "k"])
        let photo = try firstPhoto(of: container)
        for _ in 1...2 {
            container.photos.download(photo)
            bench.scheduler.advance()
        }
        #expect(files(in: "") == ["a-b-unsplash-0-2.png", "a-b-unsplash-0.png", "data"])
        #expect(container.notices.current?.text == "Downloaded to ~/a-b-unsplash-0-2.png")

        container.photos.toggleSaved(photo)
        #expect(bench.calls.count { $0 == "api.unsplash.com/photos/0/download" } == 3)
    }

    @Test func aSavedPixabayPhotoOutlivesItsAddress() throws {
        let first = launch(keys: [.pixabay: "k"])
        first.photos.toggleSaved(try firstPhoto(of: first))
        bench.scheduler.advance(by: .seconds(1))

        bench.isDown = true
        let second = launch()
        let saved = try #require(second.photos.items?.first)
        second.photos.download(saved)
        bench.scheduler.advance()
        #expect(files(in: "").contains("untitled-pixabay-1.png"))
        #expect(files(in: "data/photos") == ["8aa90c9f47ef1b18"], "The name is part of the stored format.")

        second.photos.toggleSaved(saved)
        #expect(files(in: "data/photos").count == 2, "The copy waits, in case of an undo.")
        let third = launch()
        #expect(third.photos.items == [] && files(in: "data/photos").isEmpty)
    }

    @Test(arguments: [("ds", true, true), ("sd", true, true), ("ss", false, false), ("sss", true, false)])
    func keysThatComeWhileAFileIsOnItsWayAllCount(keys: String, isSaved: Bool, isDownloaded: Bool) throws {
        bench.picture = { _ in (200, .seconds(5)) }
        let container = launch(keys: [.pixabay: "k"])
        let photo = try firstPhoto(of: container)
        for key in keys {
            if key == "s" { container.photos.toggleSaved(photo) } else { container.photos.download(photo) }
        }
        bench.scheduler.advance(by: .seconds(10))
        #expect(container.photos.contains(photo) == isSaved)
        #expect(files(in: "").contains("untitled-pixabay-1.png") == isDownloaded)
    }

    /// Saves a photo whose file takes a while, and quits at once. The result is empty while quitting still waits.
    private func quitWhileSaving(status: Int, delay: Duration, waiting wait: Duration) throws -> [UnwrittenEdits?] {
        bench.picture = { _ in (status, delay) }
        let container = launch(keys: [.pixabay: "k"])
        container.photos.toggleSaved(try firstPhoto(of: container))
        var outcomes: [UnwrittenEdits?] = []
        let quitting = container.edits.finish().sink { outcomes.append($0) }
        bench.scheduler.advance(by: wait)
        quitting.cancel()
        return outcomes
    }

    @Test func quittingWaitsForThePhotoThatIsBeingSaved() throws {
        #expect(try quitWhileSaving(status: 200, delay: .seconds(5), waiting: .seconds(6)) == [nil])
        #expect(launch().photos.items?.count == 1)
    }

    @Test(arguments: [
        (400, 5, "Not saved. The picture's server refused to send it (HTTP 400)."),
        (200, 60, "A download did not end in time."),
    ])
    func quittingTellsOfAPhotoThatWasNotSaved(status: Int, seconds: Int, cause: String) throws {
        let outcomes = try quitWhileSaving(status: status, delay: .seconds(seconds), waiting: .seconds(31))
        #expect(outcomes == [UnwrittenEdits(count: 1, cause: cause)])
    }

    @Test func aPixabayPhotoThatCannotBeCopiedIsNotSaved() throws {
        bench.picture = { _ in (400, .zero) }
        let container = launch(keys: [.pixabay: "k"])
        container.photos.toggleSaved(try firstPhoto(of: container))
        bench.scheduler.advance(by: .seconds(1))
        #expect(container.photos.items == [])
        #expect(container.notices.current?.text == "Not saved. The picture's server refused to send it (HTTP 400).")
    }
}
