import Desktop
import Feeds
import Foundation
import Library
import Pictures
import Providers
import Reactive
import TestSupport

@testable import ViewModels

/// Containers over an invented web of photos, in a folder and in virtual time.
@MainActor
final class PhotoBench: HTTPTransport {
    let scheduler: TestScheduler = TestScheduler()
    let folder: TemporaryFolder
    var isDown: Bool = false
    var isUnsplashSpent: Bool = false
    /// The status and the delay of each picture that is asked for, counted from zero.
    var picture: (Int) -> (status: Int, delay: Duration) = { _ in (200, .zero) }
    private(set) var calls: [String] = []
    private(set) var pictureCount: Int = 0
    private(set) var cancellations: Int = 0

    init() throws {
        folder = try TemporaryFolder()
    }

    /// Each call is a new launch over the same files.
    func launch(keys: [Service: String] = [:], seed: UInt64 = 1) -> AppContainer {
        let worker = InlineWorker()
        let file = folder.url.appending(path: "data/library.sqlite")
        var configuration = AppContainer.Configuration(
            region: Region(country: "us", language: "en"), scheduler: scheduler, transport: self, worker: worker,
            library: Library(file: file, reader: worker, counter: worker, writer: worker, scheduler: scheduler))
        configuration.apiKeys = APIKeyStore(keys)
        configuration.randomness = SeededGenerator(seed: seed)
        configuration.photoFolder = folder.url.appending(path: "data/photos")
        configuration.downloadFolder = DownloadFolder(environment: ["HOME": folder.url.path])
        return AppContainer(configuration)
    }

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        guard !isDown else { return OfflineTransport().publisher(for: request) }
        let address = request.address
        if let (status, text) = answer(to: address) {
            calls.append(address.host + address.path)
            return Just(HTTPResponse(status: status, body: Data(text.utf8), address: address))
                .setFailureType(to: HTTPError.self)
        }
        let (status, delay) = picture(pictureCount)
        pictureCount += 1
        let bitmap = Scenery.draw(seed: UInt64(pictureCount), size: PixelSize(width: 60, height: 40))
        return Just(HTTPResponse(status: status, body: bitmap.pngData(), address: address))
            .delay(for: delay, scheduler: scheduler)
            .handleEvents(receiveCancel: { self.cancellations += 1 })
            .setFailureType(to: HTTPError.self)
    }

    private func answer(to address: WebAddress) -> (Int, String)? {
        func rows(_ row: (Int) -> String) -> String {
            "[\((0..<30).map { row(calls.count * 30 + $0) }.joined(separator: ","))]"
        }
        return switch (address.host, address.path) {
        case ("api.unsplash.com", _) where isUnsplashSpent:
            (403, "Rate Limit Exceeded")
        case ("api.unsplash.com", _):
            (
                200,
                rows {
                    #"{"id": "\#($0)", "description": "../A/b", "urls": {"regular": "https://u.example/\#($0).jpg"}}"#
                }
            )
        case ("picsum.photos", "/v2/list"):
            (200, rows { #"{"id": "\#($0)", "width": 60, "height": 40}"# })
        case ("pixabay.com", "/api/"):
            (200, #"{"hits": [{"id": 1, "webformatURL": "https://pixabay.com/get/\#(calls.count).jpg"}]}"#)
        default:
            nil
        }
    }
}
