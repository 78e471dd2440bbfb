import Feeds
import Foundation
import Reactive
import TestSupport

@testable import Library

/// A library of random articles, beside a plain record of all that a query can ask of each.
@MainActor
struct InventedLibrary {
    struct Record {
        var id: String
        var date: Date
        var title: String
        var body: String
        var author: String
        var fileType: String?
        var feeds: [Feed] = []
        var sources: [String] = []
        var tags: [String] = []
        var note: String?
        var isRead: Bool = false
        var isSaved: Bool = false
    }

    struct Feed: Equatable {
        var host: String
        var name: String
        var folders: [[String]] = []
        var isFollowed: Bool = true
    }

    static let words: [String] = [
        "harbour", "harvest", "hare", "ferry", "ferret", "night", "boat", "boats", "Zürich", "or", "is", "quay", "19",
    ]
    static let authors: [String] = ["Ann Reed", "Anna Ferry", "Reed Annis", "Zoë Night"]
    static let tags: [String] = ["later", "late night", "boats"]
    static let feeds: [Feed] = [
        Feed(host: "a.example", name: "Quay News", folders: [["Local", "Quay"], ["Daily"]]),
        Feed(host: "b.example", name: "Harbour Times", folders: [["Local"]]),
        Feed(host: "c.example", name: "Zürich Night News"),
        Feed(host: "d.example", name: "Quayside", isFollowed: false),
    ]

    let rig: Rig = Rig()
    /// The newest is first.
    private(set) var records: [Record] = []

    init(size: Int, using random: inout SeededGenerator) throws {
        let words = Self.words.map { $0 + " " }
        for number in 0..<size {
            records.append(
                Record(
                    id: "news.example/\(number)", date: rig.clock.date - Double(1_801 + number * 1_728_000 / size),
                    title: random.text(of: words, count: 1...3) + "n\(number)",
                    body: random.text(of: words, count: 1...5),
                    author: random.pick(Self.authors), fileType: random.pick([nil, nil, "audio/mpeg", "video/mp4"])))
        }
        try store(using: &random)
        try mark(using: &random)
    }

    /// Most articles are in one feed, some in two, some come from a service, and some are only saved.
    private mutating func store(using random: inout SeededGenerator) throws {
        var fromService: [Article] = []
        for index in records.indices {
            switch random.number(in: 0...19) {
            case 0:
                records[index].sources = ["Far Meridian"]
                records[index].isSaved = true
                try rig.library.setSaved(true, article(records[index])).answer()
            case 1:
                records[index].sources = [random.pick(["Wire", "Quay Wire"])]
                fromService.append(try article(records[index]))
            case let kind:
                records[index].feeds = Array(Self.feeds.shuffled(using: &random).prefix(kind < 5 ? 2 : 1))
                records[index].sources = records[index].feeds.map(\.name)
            }
        }
        try rig.store(fromService, in: "wire")
        for feed in Self.feeds {
            if feed.isFollowed { try rig.library.follow([listed(feed.host, folders: feed.folders)]).answer() }
            let items = records.filter { $0.feeds.contains(feed) }.map(xml).joined()
            rig.web.replies[feed.host] = FakeWeb.Reply(
                body: "<rss version=\"2.0\"><channel><title>\(feed.name)</title>\(items)</channel></rss>")
            try rig.refresh(feed.host)
        }
    }

    private mutating func mark(using random: inout SeededGenerator) throws {
        for index in records.indices {
            let article = try article(records[index])
            if random.number(in: 0...2) == 0 {
                records[index].isRead = true
                try rig.library.setRead(true, article).answer()
            }
            if random.number(in: 0...14) == 0 {
                records[index].isSaved = true
                try rig.library.setSaved(true, article).answer()
            }
            if random.number(in: 0...9) == 0 {
                let note = random.pick(["Ask Ann", "night ferry", "Zürich again"])
                records[index].note = note
                try rig.library.setNote(note, on: article).answer()
            }
            for tag in Self.tags where random.number(in: 0...7) == 0 {
                records[index].tags.append(tag)
                try rig.run(script: "INSERT INTO tags (id, tag) VALUES ('\(article.id)', '\(tag)')")
            }
        }
    }

    func article(_ record: Record) throws -> Article {
        Article(
            id: record.id, title: record.title, link: try address("https://\(record.id)"), source: record.sources[0],
            author: record.author, date: record.date, body: record.body,
            enclosures: record.fileType.map { [Enclosure(link: "https://\(record.id)/file", type: $0)] } ?? [])
    }

    private func xml(_ record: Record) -> String {
        let file = record.fileType.map { "<enclosure url=\"https://\(record.id)/file\" type=\"\($0)\"/>" } ?? ""
        return """
            <item><title>\(record.title)</title><link>https://\(record.id)</link><author>\(record.author)</author>\
            <pubDate>\(record.date.iso8601)</pubDate><description>\(record.body)</description>\(file)</item>
            """
    }
}
