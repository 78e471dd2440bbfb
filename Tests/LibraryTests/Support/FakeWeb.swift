import Feeds
import Foundation
import Reactive

/// An item of a test's feed.
struct Item {
    var title: String
    var guid: String?
    var link: String?
    var date: String?
    var body: String?
    var enclosure: String?

    init(
        _ title: String, guid: String? = nil, link: String? = nil, date: String? = nil, body: String? = nil,
        enclosure: String? = nil
    ) {
        self.enclosure = enclosure
        self.title = title
        self.guid = guid
        self.link = link
        self.date = date
        self.body = body
    }

    /// An item with a link of its own.
    static func article(_ title: String, date: String? = nil, body: String? = nil) -> Item {
        Item(
            title, link: "https://news.example/" + title.filter(\.isLetter) + title.filter(\.isNumber), date: date,
            body: body)
    }

    var xml: String {
        let fields = [("title", title), ("guid", guid), ("link", link), ("pubDate", date), ("description", body)]
        let elements = fields.compactMap { name, value in
            value.map { "<\(name)\(name == "guid" ? " isPermaLink=\"false\"" : "")>\($0.escapingHTML)</\(name)>" }
        }
        let file = enclosure.map { "<enclosure url=\"\($0)\" type=\"audio/mpeg\"/>" } ?? ""
        return "<item>\(elements.joined())\(file)</item>"
    }
}

/// A transport with one reply for each host. It holds requests for any other host until told to answer them.
@MainActor
final class FakeWeb: HTTPTransport {
    struct Reply {
        var body: String = ""
        var status: Int = 200
        var headers: [String: String] = [:]
        var redirect: (to: WebAddress, isPermanent: Bool)?
        var failure: HTTPError?

        static func feed(_ items: [Item], title: String = "Harbour Times", headers: [String: String] = [:]) -> Reply {
            let head = "<title>\(title)</title><link>https://home.example/</link>"
            let body = "<rss version=\"2.0\"><channel>\(head)\(items.map(\.xml).joined())</channel></rss>"
            return Reply(body: body, headers: headers)
        }
    }

    var replies: [String: Reply] = [:]
    private(set) var requests: [HTTPRequest] = []
    private(set) var held: [(Reply) -> Void] = []

    func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        Single { [self] finish in
            requests.append(request)
            let answer = { (reply: Reply) in finish(Self.result(of: reply, to: request)) }
            if let reply = replies[request.address.host] {
                answer(reply)
            } else {
                held.append(answer)
            }
            return AnyCancellable {}
        }
        .eraseToAnyPublisher()
    }

    func answerOldest(with reply: Reply) {
        held.removeFirst()(reply)
    }

    private static func result(of reply: Reply, to request: HTTPRequest) -> Result<HTTPResponse, HTTPError> {
        if let failure = reply.failure { return .failure(failure) }
        var response = HTTPResponse(
            status: reply.status, headers: reply.headers, body: Data(reply.body.utf8),
            address: reply.redirect?.to ?? request.address)
        response.hasMovedPermanently = reply.redirect?.isPermanent ?? false
        return .success(response)
    }
}
