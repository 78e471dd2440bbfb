import Feeds
import Foundation
import Pictures
import Reactive
import TestSupport
import Testing

@testable import ViewModels

@MainActor
struct PictureLoaderTests {
    private let scheduler: TestScheduler = TestScheduler()
    private let server: PictureServer = PictureServer()
    private let file: Data = Bitmap.grey(side: 64).pngData()

    @Test func aPictureGoesFromAbsentToLoadedAndSignalsOnlyOnALaterTurn() {
        let loader = loader()
        var signals = 0
        let token = loader.objectWillChange.sink { signals += 1 }
        #expect(loader.state(of: request("a")) == .absent)

        loader.setWanted([request("a")])
        #expect(loader.state(of: request("a")) == .loading)
        #expect(server.requested.isEmpty && signals == 0)

        serve(file)
        #expect(loader.state(of: request("a")) == .loaded(.grey(side: 8)))
        #expect(signals == 1)
        token.cancel()
    }

    @Test func oneDownloadServesEverySizeAndOutlivesAResize() {
        let loader = loader()
        loader.setWanted([request("a", side: 4), request("a", side: 5)])
        scheduler.advance()
        loader.setWanted([request("a", side: 6), request("a", side: 7)])
        serve(file)
        loader.setWanted([request("a", side: 9)])
        scheduler.advance()

        #expect(server.requested == ["a"])
        #expect([6, 7, 9].allSatisfy { loader.state(of: request("a", side: $0)) == .loaded(.grey(side: $0)) })
    }

    @Test func theMostUrgentLoadFirstAndWhatIsLeftBehindIsCancelled() {
        let loader = loader()
        let names = (0..<20).map(String.init)
        loader.setWanted(names.map { request($0) })
        scheduler.advance()
        #expect(server.requested == Array(names.prefix(PictureLoader.parallelLoads)))

        loader.setWanted([request("19"), request("1")])
        scheduler.advance()
        #expect(server.waiting == ["19", "1"])
        #expect(loader.state(of: request("0")) == .absent)

        loader.setWanted([request("0")])
        serve(file)
        #expect(loader.state(of: request("0")) == .loaded(.grey(side: 8)))
    }

    @Test func aFailureIsNamedAndRememberedUntilARetry() throws {
        let cases: [(respond: () -> Void, error: PictureError)] = [
            ({ server.answerAll(with: file, status: 403) }, .refused(status: 403)),
            ({ server.answerAll(with: Data("<html>".utf8)) }, .unknownFormat),
            ({ server.answerAll(with: file.prefix(60)) }, .damaged),
            ({ server.failAll(with: HTTPError(.tooLarge, message: "")) }, .tooManyBytes),
            ({ server.failAll(with: HTTPError(.timedOut, message: "Slow.")) }, .unreachable(reason: "Slow.")),
        ]
        for (respond, error) in cases {
            let folder = try TemporaryFolder()
            let loader = loader(folder: folder)
            var outcomes: [Result<Bitmap, PictureError>] = []
            let token = loader.bitmap(for: request("a")).results().sink { outcomes.append($0) }
            scheduler.advance()
            respond()
            loader.setWanted([request("a", side: 3)])
            scheduler.advance(by: .seconds(3_600))
            #expect(outcomes == [.failure(error)])
            #expect(loader.state(of: request("a", side: 3)) == .failed)
            #expect(server.waiting.isEmpty && folder.files.isEmpty)

            loader.retryFailures()
            serve(file)
            #expect(loader.state(of: request("a", side: 3)) == .loaded(.grey(side: 3)))
            token.cancel()
        }
    }

    @Test func onlySoManyFailuresAreRemembered() {
        let loader = loader(transport: OfflineTransport())
        let requests = (0..<PictureLoader.rememberedFailures + 16).map { request(String($0)) }
        for start in stride(from: 0, to: requests.count, by: 8) {
            loader.setWanted(Array(requests[start...].prefix(8)))
            scheduler.advance()
        }
        #expect(requests.map { loader.hasFailed($0.address) } == requests.indices.map { $0 >= 8 })
    }

    @Test func memoryHoldsAllThatIsWantedAndEightMegabytesOfTheLatestBesides() {
        let loader = loader()
        let megabyte = Bitmap.grey(side: 512).jpegData()
        let requests = (0..<12).map { request(String($0), side: 512) }
        loader.setWanted(requests)
        serve(megabyte)
        serve(megabyte)
        #expect(requests.allSatisfy { ![.loading, .failed].contains(loader.state(of: $0)) })

        for request in requests {
            loader.setWanted(Array(requests.drop { $0 != request }))
            scheduler.advance()
        }
        #expect(requests.map { loader.state(of: $0) == .absent } == requests.indices.map { $0 < 3 })
    }

    @Test func theDiskServesALaterRunAndAnOldFileServesOffline() throws {
        let folder = try TemporaryFolder()
        func state(through transport: any HTTPTransport) -> PictureState {
            let loader = loader(transport: transport, folder: folder)
            loader.setWanted([request("a")])
            serve(file)
            return loader.state(of: request("a"))
        }

        let loaded = PictureState.loaded(.grey(side: 8))
        #expect(state(through: OfflineTransport()) == .failed)
        #expect([state(through: server), state(through: server)] == [loaded, loaded])
        #expect(server.requested == ["a"])

        scheduler.advance(by: .seconds(8 * 86_400))
        #expect([state(through: OfflineTransport()), state(through: server)] == [loaded, loaded])
        #expect(server.requested == ["a", "a"])
    }

    @Test func subscriptionsShareADownloadAndTheLastToLeaveCancelsIt() {
        let loader = loader()
        var files: [Result<Data, PictureError>] = []
        let tokens = ["a", "b"].map { loader.bitmap(for: request($0)).results().sink { _ in } }
        let download = loader.file(at: request("a").address).results().sink { files.append($0) }
        scheduler.advance()
        #expect(server.requested == ["a", "b"])

        for token in tokens { token.cancel() }
        scheduler.advance()
        #expect(server.waiting == ["a"])
        serve(file)
        #expect(files == [.success(file)])
        download.cancel()
    }

    @Test func wikimediaSendsTwoAtATimeAndNoneAfterARateLimit() throws {
        let folder = try TemporaryFolder()
        let requests = try (0..<6).map { number in
            let address = try web("https://\(number.isMultiple(of: 2) ? "upload" : "thumb").wikimedia.org/\(number)")
            return PictureRequest(address: address, size: PixelSize(width: 8, height: 8))
        }
        let first = loader(folder: folder)
        first.setWanted(requests + [request("a")])
        scheduler.advance()
        #expect(server.waiting == ["0", "1", "a"])
        server.answerAll(with: Data(), status: 429)
        scheduler.advance()

        let second = loader(folder: folder)
        second.setWanted(requests)
        scheduler.advance(by: .seconds(60))
        #expect(server.requested.count == 3 && requests.allSatisfy { first.state(of: $0) == .failed })
        second.retryFailures()
        scheduler.advance()
        #expect(server.waiting == ["0", "1"])
    }

    @Test(arguments: ["file:///etc/hostname", "ftp://pictures.example/a", "data:image/png;base64,AAAA", "/a.png"])
    func onlyAWebAddressCanBeAskedFor(text: String) {
        #expect(WebAddress(text) == nil)
    }

    private func loader(transport: (any HTTPTransport)? = nil, folder: TemporaryFolder? = nil) -> PictureLoader {
        PictureLoader(
            transport: transport ?? server, worker: InlineWorker(), scheduler: scheduler, cacheFolder: folder?.url)
    }

    private func request(_ name: String, side: Int = 8) -> PictureRequest {
        PictureRequest(
            address: WebAddress(host: "pictures.example", path: name), size: PixelSize(width: side, height: side))
    }

    private func serve(_ body: Data) {
        scheduler.advance()
        server.answerAll(with: body)
        scheduler.advance()
    }
}

extension Bitmap {
    fileprivate static func grey(side: Int) -> Bitmap {
        Bitmap(size: PixelSize(width: side, height: side), pixels: Array(repeating: 128, count: side * side * 4))
    }
}
