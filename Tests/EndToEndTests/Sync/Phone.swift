import Feeds
import Foundation
import TestSupport
import Testing

/// All that two machines and a server have to agree on.
struct Agreement: Equatable {
    var feeds: [String]
    var articles: [String]
    var unread: [String]
    var saved: [String]
}

/// Another client of a server, and the publisher of its feeds.
@MainActor
protocol Phone {
    /// The kind and the address of the server, and the user, as `account add` takes them.
    var account: [String] { get }
    var password: String { get }
    /// The address of a server that stands in for the web.
    var web: String { get }

    /// Adds posts to a feed, which the server fetches if it follows that.
    func publish(_ count: Int, in name: String) async throws
    func subscribe(to name: String, folder: String) async throws
    func unsubscribe(from name: String) async throws
    func setRead(_ isRead: Bool, _ titles: [String]) async throws
    func setStarred(_ isStarred: Bool, _ titles: [String]) async throws
    func look() async throws -> Agreement
}

struct StandInPhone: Phone {
    let server: ReaderServer
    let password = GoogleReaderAPI.password

    var account: [String] {
        [server.withAPI { $0.flavour.rawValue }, server.loopback.root, "--user", GoogleReaderAPI.user]
    }
    var web: String { server.loopback.root }

    func publish(_ count: Int, in name: String) {
        server.withAPI { $0.contents.publish(count, in: name) }
    }

    func subscribe(to name: String, folder: String) {
        server.withAPI { $0.contents.subscribe(to: ServerContents.address(of: name), folder: folder) }
    }

    func unsubscribe(from name: String) {
        server.withAPI { $0.contents.unsubscribe(from: ServerContents.address(of: name)) }
    }

    func setRead(_ isRead: Bool, _ titles: [String]) {
        server.withAPI { $0.contents.set(\.isRead, to: isRead, on: titles) }
    }

    func setStarred(_ isStarred: Bool, _ titles: [String]) {
        server.withAPI { $0.contents.set(\.isStarred, to: isStarred, on: titles) }
    }

    func look() -> Agreement {
        let contents = server.withAPI { $0.contents }
        return Agreement(
            feeds: contents.feeds.map(\.address).sorted(), articles: contents.titles(),
            unread: contents.titles { !$0.isRead }, saved: contents.titles(where: \.isStarred))
    }
}
