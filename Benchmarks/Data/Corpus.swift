import Foundation

/// A heavy reader's subscriptions, with the landmarks among them.
struct Corpus: Sendable {
    static let articlesPerFeed: Int = 50
    static let arrivalsPerFeed: Int = 10
    static let gallerySize: Int = 400
    private static let folders: [String] = [
        "Alpha", "Bravo", "Charlie", "Delta", "Echo", "Foxtrot", "Golf", "Hotel", "India", "Juliet", "Kilo", "Lima",
        "Mike", "November", "Oscar",
    ]
    private static let firstNames: [String] = ["Ann", "Bo", "Eva", "Ivo", "Jo", "Ola", "Uma"]
    /// One feed in this many is a podcast.
    private static let podcastSpacing: Int = 100

    /// A feed in which every article has a picture, and is newer than all the others.
    let gallery: Data
    private var items: [Data] = []
    /// What each feed gains in its second edition.
    private var arrivals: [Data] = []

    var feedCount: Int { items.count }

    init(feedCount: Int) {
        var author = Author()
        let now = Date.now
        let illustrated = (0..<Self.gallerySize).map { number in
            var item = author.item(at: "gallery/\(number)", date: now - Double(number))
            item.picture = "https://\(FeedServer.pictureHost)/\(number).jpg"
            return item
        }
        gallery = .feed(named: "Gallery", items: Data(items: illustrated))

        for feed in 0..<feedCount {
            let latest = now - 1200 - Double(feed)
            var articles = (0..<Self.articlesPerFeed).map { number in
                var item = author.item(at: "\(feed)/\(number)", date: latest - 7200 * Double(number))
                item.byline = "\(Self.firstNames[number % Self.firstNames.count]) Writer\(feed)"
                item.isEpisode = feed % Self.podcastSpacing == 1
                return item
            }
            let last = articles.count - 1
            if feed == 0 {
                let leading = Self.leadingItems(by: author, from: now - 600)
                articles.replaceSubrange(leading.indices, with: leading)
            } else if feed == feedCount / 2 {
                articles[last].title = Landmarks.buried
                articles[last].body += "<p>\(Landmarks.rareWord)</p>"
            } else if feed == feedCount - 1 {
                articles[last].title = Landmarks.oldest
            }
            items.append(Data(items: articles))

            let later = (0..<Self.arrivalsPerFeed).map { author.item(at: "\(feed)/later/\($0)", date: latest) }
            arrivals.append(Data(items: later))
        }
    }

    static func name(ofFeed number: Int) -> String {
        "Journal \(number)"
    }

    static func folder(ofFeed number: Int) -> String {
        folders[number % folders.count]
    }

    func feed(_ number: Int, withArrivals: Bool) -> Data {
        .feed(named: Self.name(ofFeed: number), items: withArrivals ? arrivals[number] + items[number] : items[number])
    }

    /// The newest article and then the waypoints. They are of the usual length, but match no query by chance.
    private static func leadingItems(by author: Author, from date: Date) -> [Item] {
        var author = author.avoiding(initials: Set(Landmarks.ranks.keys.compactMap(\.first)))
        var items = [Item(title: Landmarks.newest, body: author.paragraphs(4), path: "newest", date: date)]
        for waypoint in Landmarks.queries.flatMap(Landmarks.waypoints) {
            var item = author.item(at: "waypoint/\(items.count)", date: date - Double(items.count))
            item.title = "\(waypoint.title) \(author.words(7))"
            item.body += "<p>\(waypoint.prefix)</p>"
            items.append(item)
        }
        return items
    }
}
