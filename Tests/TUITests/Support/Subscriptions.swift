import Feeds
import Foundation
import TestSupport

@testable import TUI

/// Someone's feeds in folders, and the library in which they are kept from one launch to the next.
@MainActor
final class Subscriptions {
    let network = FaultyNetwork()
    private let folder: TemporaryFolder
    private var feeds: [ListedFeed] = []

    init() throws {
        folder = try TemporaryFolder()
    }

    /// Three posts in each of Harbour and Quay, in Local, in Pears, in Garden, and in Loose, which is in no folder.
    func followFour() throws {
        try follow("Harbour", in: [["Local"]], posts: 3)
        try follow("Quay", in: [["Local"]], posts: 3)
        try follow("Pears", in: [["Garden"]], posts: 3)
        try follow("Loose", posts: 3)
    }

    /// The posts are titled as in "Quay 1.", which is the newest, and are `minutesApart`.
    func follow(
        _ name: String, in folders: [[String]] = [], posts: Int, minutesApart: Int = 60, text: String = "A few words."
    ) throws {
        let host = "\(name.lowercased()).example"
        let items = (1...posts).map { number in
            let date = Date(timeIntervalSince1970: Double(1_773_561_600 - 60 * (number * minutesApart + feeds.count)))
            return """
                <item><title>\(name) \(number).</title><link>https://\(host)/\(number)</link>
                <pubDate>\(date.iso8601)</pubDate><description><![CDATA[\(text)]]></description></item>
                """
        }
        network.answers[host] = (200, "<rss><channel><title>\(name)</title>\(items.joined())</channel></rss>")
        feeds.append(ListedFeed(address: try web("https://\(host)/"), title: name, folders: folders))
    }

    func launch(width: Int = 120, height: Int = 36) -> User {
        let user = User(
            width: width, height: height, libraryFile: folder.url.appending(path: "library.sqlite"), following: feeds,
            transport: network.connect)
        user.wait(.seconds(5))
        return user
    }
}

extension User {
    /// The sidebar's lines, with single spaces, as in "▾ Local 6".
    var sidebar: [String] {
        screen.split(separator: "\n").filter { $0.contains("│") }
            .map { $0.prefix { $0 != "│" }.split(whereSeparator: " ▌▏".contains).joined(separator: " ") }
            .filter { !$0.isEmpty }
    }

    /// The titles in the list that are marked as unread.
    var unread: [String] {
        screen.matches(of: /● (\w+ \d+\.)/).map { String($0.1) }
    }
}
