import Feeds
import Foundation
import TestSupport

/// A publisher with habits of its own, who posts, edits, moves, renumbers, drops and restores at random.
struct InventedPublisher {
    enum IDStyle: CaseIterable {
        case lasting, link, placeInFeed, newAtEachFetch, none
    }

    enum LinkStyle: CaseIterable {
        case own, withToken, oneForAll, none
    }

    struct Post {
        /// The first word of the text, by which a test knows the post whatever the library made of it.
        let name: String
        let date: Date
        var title: String
        var text: String
        var id: String
        var slug: String
        var isListed: Bool = true
    }

    private(set) var posts: [Post] = []
    private var random: SeededGenerator
    private let idStyle: IDStyle
    private let linkStyle: LinkStyle
    private var host: String = "a.example"
    private var fetchCount: Int = 0

    /// A headline can be changed only where something else is left to know the post by.
    private var canRetitle: Bool {
        idStyle == .lasting || linkStyle == .own
    }

    init(seed: UInt64, idStyle: IDStyle, linkStyle: LinkStyle) {
        random = SeededGenerator(seed: seed)
        self.idStyle = idStyle
        self.linkStyle = linkStyle
    }

    /// Makes a day's changes, at most one to each post, and returns the feed.
    mutating func nextEdition(on day: Date) -> [Item] {
        fetchCount += 1
        let earlier = posts.indices
        for number in 0..<Int.random(in: 1...2, using: &random) {
            addPost(at: day - TimeInterval(60 - number), after: earlier)
        }
        if Int.random(in: 0..<6, using: &random) == 0 {
            changeEverything()
        } else {
            for index in earlier {
                changePost(at: index)
            }
        }
        return posts.filter(\.isListed).reversed().enumerated().map { item(for: $1, place: $0) }
    }

    private mutating func changeEverything() {
        if Bool.random(using: &random) {
            host = word() + ".example"
        } else {
            for index in posts.indices {
                posts[index].id = word()
            }
        }
    }

    private mutating func changePost(at index: Int) {
        let action = Int.random(in: 0..<10, using: &random)
        if action == 0 { return posts[index].isListed.toggle() }
        guard posts[index].isListed else { return }
        let isAlone = posts.count { $0.slug == posts[index].slug || $0.id == posts[index].id } == 1
        switch action {
        case 1: posts[index].text += " " + words(3)
        case 2 where canRetitle && isAlone: posts[index].title = words(4)
        case 3: posts[index].slug = word()
        default: break
        }
    }

    /// One new post in three takes over the link and the id of an old one, which is dropped.
    private mutating func addPost(at date: Date, after earlier: Range<Int>) {
        let name = "post\(posts.count)"
        var post = Post(name: name, date: date, title: words(4), text: name + " " + words(30), id: word(), slug: word())
        if Int.random(in: 0..<3, using: &random) == 0, let index = earlier.randomElement(using: &random) {
            posts[index].isListed = false
            post.slug = posts[index].slug
            if Bool.random(using: &random) { post.id = posts[index].id }
        }
        posts.append(post)
    }

    private func item(for post: Post, place: Int) -> Item {
        let page = "https://\(host)/\(post.slug)"
        let link: String? =
            switch linkStyle {
            case .own: page
            case .withToken: page + "?token=\(fetchCount)"
            case .oneForAll: "https://\(host)/show"
            case .none: nil
            }
        let id: String? =
            switch idStyle {
            case .lasting: post.id
            case .link: page
            case .placeInFeed: String(place)
            case .newAtEachFetch: "\(post.id) \(fetchCount) \(place)"
            case .none: nil
            }
        return Item(post.title, guid: id, link: link, date: post.date.iso8601, body: post.text)
    }

    private mutating func words(_ count: Int) -> String {
        (0..<count).map { _ in word() }.joined(separator: " ")
    }

    private mutating func word() -> String {
        String((0..<7).compactMap { _ in "abcdefghijklmnopqrstuvwxyz".randomElement(using: &random) })
    }
}
