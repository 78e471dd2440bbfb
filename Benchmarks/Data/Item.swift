import Foundation

/// An article as a feed carries it.
struct Item {
    var title: String
    var body: String
    let path: String
    var date: Date
    var picture: String?
    var byline: String?
    var isEpisode: Bool = false
    var host: String = "journals.example"

    var xml: String {
        let link = "https://\(host)/\(path)"
        let enclosure = picture.map { #"<enclosure url="\#($0)" type="image/jpeg" length="0"/>"# } ?? ""
        let audio = isEpisode ? #"<enclosure url="\#(link).mp3" type="audio/mpeg" length="0"/>"# : ""
        let author = byline.map { "<author>\($0)</author>" } ?? ""
        return """
            <item><title>\(title)</title><link>\(link)</link><guid>\(link)</guid><pubDate>\(date.rfc822)</pubDate>\
            \(author)\(enclosure)\(audio)<description><![CDATA[\(body)]]></description></item>
            """
    }
}

extension Author {
    mutating func item(at path: String, date: Date) -> Item {
        Item(title: words(9), body: paragraphs(4), path: path, date: date)
    }
}

extension Data {
    init(items: [Item]) {
        self.init(items.map(\.xml).joined().utf8)
    }

    static func feed(named name: String, items: Data) -> Data {
        let head = """
            <?xml version="1.0"?><rss version="2.0"><channel><title>\(name)</title>\
            <link>https://journals.example/</link><description/>
            """
        return Data(head.utf8) + items + Data("</channel></rss>".utf8)
    }
}

extension Date {
    fileprivate var rfc822: String {
        var seconds = time_t(timeIntervalSince1970)
        var parts = tm()
        var text = [UInt8](repeating: 0, count: 40)
        gmtime_r(&seconds, &parts)
        let length = strftime(&text, text.count, "%a, %d %b %Y %H:%M:%S GMT", &parts)
        return String(decoding: text.prefix(length), as: UTF8.self)
    }
}
