import Feeds
import Foundation
import Reactive

/// A stand-in Google Reader server and the feeds on its web, which answer at once unless a test says otherwise.
@MainActor
package final class ReaderTransport: HTTPTransport {
    package enum Fault: CaseIterable {
        case offline
        /// The server does as it is asked, and its answer never arrives.
        case lostAnswer
        case cutAnswer
        /// A well-formed answer with nothing in it.
        case emptyAnswer
        case serverError
        case lapsedSession
        /// The server says OK and does nothing.
        case ignored
        case silence
    }

    package static let site: String = "https://reader.example"
    private static let emptyAnswer: String = #"{"subscriptions": [], "itemRefs": [], "items": []}"#

    package var api: GoogleReaderAPI
    /// This is called before each request to the server is answered, and may do anything meanwhile.
    package var fault: (HTTPRequest) -> Fault? = { _ in nil }
    package var requests: [HTTPRequest] = []

    package var contents: ServerContents {
        get { api.contents }
        _modify { yield &api.contents }
    }

    package init(_ flavour: GoogleReaderAPI.Flavour = .freshRSS) {
        api = GoogleReaderAPI(flavour)
    }

    /// Publishes posts in a feed that is called by one word, and has the server subscribe to it.
    package func subscribe(to name: String, posts: Int, folder: String? = nil) {
        contents.publish(posts, in: name)
        contents.subscribe(to: ServerContents.address(of: name), folder: folder)
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Single { [self] promise in
            requests.append(request)
            let result = answer(request)?.map {
                HTTPResponse(status: $0.status, body: Data($0.body.utf8), address: request.address)
            }
            result.map(promise)
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    private func answer(_ request: HTTPRequest) -> Result<GoogleReaderAPI.Reply, HTTPError>? {
        guard request.address.text.hasPrefix(Self.site) else {
            return .success(contents.rss(at: request.address.text).map { (200, $0) } ?? (404, ""))
        }
        let fault = fault(request)
        switch fault {
        case .offline: return .failure(HTTPError(.offline, message: "There is no network."))
        case .serverError: return .success((500, ""))
        case .emptyAnswer: return .success((200, Self.emptyAnswer))
        case .silence: return nil
        case .lapsedSession: api.session += 1
        case .lostAnswer, .cutAnswer, .ignored, nil: break
        }
        api.ignoresWrites = fault == .ignored
        let reply = api.answer(
            target: String(request.address.text.dropFirst(Self.site.count)),
            authorization: request.headers["Authorization"], body: request.body)
        if fault == .lostAnswer { return .failure(HTTPError(.reset, message: "The connection broke.")) }
        return .success(fault == .cutAnswer ? (reply.status, String(reply.body.prefix(reply.body.count / 2))) : reply)
    }
}
