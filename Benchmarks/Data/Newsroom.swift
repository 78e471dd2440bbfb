import Foundation
import Synchronization
import TestSupport

/// Serves twenty days of news from many outlets, about half of it on events that several of them report.
final class Newsroom: Sendable {
    static let outletCount: Int = 200
    static let articlesPerDay: Int = 5_000
    static let dayCount: Int = 20

    /// Each outlet's items, for each day from the oldest.
    private let items: [[Data]]
    private let published: Mutex<Range<Int>> = Mutex(0..<0)

    init() {
        var author = Author()
        let start = Date.now - TimeInterval(Self.dayCount * 86_400)
        items = (0..<Self.dayCount).map { day in
            var outlets = Array(repeating: Data(), count: Self.outletCount)
            var (event, reportsLeft, date) = ([String](), 0, start)
            for number in 0..<Self.articlesPerDay {
                if reportsLeft == 0 {
                    // One event in seven has two reports or more, and the largest have forty.
                    reportsLeft = author.pick(below: 7) == 0 ? 80 / (2 + author.pick(below: 39)) : 1
                    event = author.names(8)
                    date = start + TimeInterval(day * 86_400 + author.pick(below: 72_000))
                }
                reportsLeft -= 1
                let outlet = author.pick(below: Self.outletCount)
                let named = event.filter { _ in author.pick(below: 4) > 0 }
                var item = Item(
                    title: "\(named.prefix(4).joined(separator: " ")) \(author.words(5))",
                    body: "\(named.joined(separator: " ")) \(author.words(30))", path: "\(day)/\(number)",
                    date: date + TimeInterval(author.pick(below: 14_000)))
                item.host = "outlet\(outlet).example"
                outlets[outlet] += Data(items: [item])
            }
            return outlets
        }
    }

    /// The feeds list these days from now on.
    func publish(days: Range<Int>) {
        published.withLock { $0 = days }
    }

    func reply(to request: LoopbackServer.Request) -> LoopbackReply {
        guard request.target.hasPrefix("/feed/"), let outlet = Int(request.target.dropFirst("/feed/".count)) else {
            return LoopbackReply("", status: 404)
        }
        let listed = items[published.withLock(\.self)].reduce(Data()) { $0 + $1[outlet] }
        return LoopbackReply(.feed(named: Corpus.name(ofFeed: outlet), items: listed))
    }
}
