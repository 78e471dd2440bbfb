import Feeds
import FoundationEssentials
import Reactive

extension Command {
    static let parse: Command = Command(
        name: "parse",
        summary: "Show what a feed holds, without following it",
        parameters: [.feed, .feedAsJSON, .itemLimit],
        examples: ["saved.xml", "https://example.com/feed --json"],
        run: parseFeed
    )

    @MainActor
    private static func parseFeed(_ context: Context) throws(Failure) -> AnyPublisher<ExitStatus, Never> {
        guard let place = context.invocation[.feed] else { throw .usage("Name a feed's file or address.", of: .parse) }
        if context.invocation.has(.demo), WebAddress(place) != nil {
            Console.warn(["SAMPLE: everything here is invented."])
        }
        return try Input.publisher(at: place, in: context).finish { input throws(Failure) in
            try show(feed(in: input, from: place), in: context)
        }
    }

    private static func feed(in input: Input, from place: String) throws(Failure) -> ParsedFeed {
        do {
            return try FeedParser.parse(input.data, contentType: input.contentType, address: input.address)
        } catch {
            let advice = error.isWebPage ? ["Given a page's address, newsreel add finds the feed that it names."] : []
            throw Failure(["\(place) cannot be read as a feed.", error.message] + advice)
        }
    }

    @MainActor
    private static func show(_ feed: ParsedFeed, in context: Context) throws(Failure) {
        let limit = context.invocation[.itemLimit].flatMap { Int($0) } ?? feed.items.count
        let items = Array(feed.items.prefix(limit))
        if context.invocation.has(.feedAsJSON) {
            let object: JSONObject = ["title": feed.title, "items": items.map(\.json)]
            return try Console.print(object.jsonText + "\n")
        }
        let format: RecordFormat =
            Console.isTerminal ? .cards(isStyled: context.isStyled, footer: feed.title ?? "") : .columns
        try Console.print(format.text(of: items, now: context.now))
        if items.isEmpty { Console.warn(["The feed has no items."]) }
    }
}

extension Parameter {
    fileprivate static let feed: Parameter = .required("FILE|URL", .file, "An RSS, Atom or JSON feed")
    fileprivate static let feedAsJSON: Parameter = .flag("--json", "Print a JSON object with the title and the items")
    fileprivate static let itemLimit: Parameter = .option("--limit", "N", .count, "Print at most N items")
}

extension ParsedItem: Record {
    var json: JSONObject { ["title": title, "link": statedLink, "date": date?.iso8601] }

    var columns: [String?] { [date?.iso8601, title, statedLink] }

    func card(now: Date) -> Card {
        Card(title: title ?? summary ?? "Untitled", facts: [author, date?.iso8601], link: link)
    }
}
