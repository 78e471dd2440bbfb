import Feeds
import Foundation
import Reactive

/// Rates on one thread, in this process.
@MainActor
enum Throughput {
    private static let valueCount: Int = 100_000

    static func table() throws -> Table {
        var table = Table(["Throughput", "newsreel"])
        let feed = Corpus(feedCount: 2).feed(1, withArrivals: false)
        let parsing = try Stopwatch.time(making: Corpus.articlesPerFeed) {
            try FeedParser.parse(feed, contentType: nil, address: nil).items.count
        }
        table.add(["Parsing RSS", "\((Double(feed.count) / 1e6 / parsing.seconds).figure) MB/s"])
        try table.add(["`map`, `filter`, `scan`", rate(through: plain)])
        try table.add(["`removeDuplicates`, `switchToLatest`", rate(through: switching)])
        try table.add([
            "A list's pipeline: `combineLatest`, `removeDuplicates`, `switchToLatest`", rate(through: list),
        ])
        return table
    }

    private static func plain(_ numbers: AnyPublisher<Int, Never>) -> AnyPublisher<Int, Never> {
        numbers.map { $0 + 1 }.filter { $0 > 0 }.scan(0) { $0 + $1 }
    }

    private static func switching(_ numbers: AnyPublisher<Int, Never>) -> AnyPublisher<Int, Never> {
        numbers.removeDuplicates().map { Just($0) }.switchToLatest()
    }

    /// As in a list's view model, each value starts a request and ends the one before.
    private static func list(_ queries: AnyPublisher<Int, Never>) -> AnyPublisher<Int, Never> {
        CurrentValueSubject<Int, Never>(1).combineLatest(queries)
            .map { $0 + $1 }
            .removeDuplicates()
            .map { Just($0) }
            .switchToLatest()
    }

    private static func rate(through pipeline: (AnyPublisher<Int, Never>) -> AnyPublisher<Int, Never>) throws -> String
    {
        let time = try Stopwatch.time(making: valueCount) {
            let subject = PassthroughSubject<Int, Never>()
            var received = 0
            let cancellable = pipeline(subject.eraseToAnyPublisher()).sink { _ in received += 1 }
            for value in 0..<valueCount { subject.send(value) }
            cancellable.cancel()
            return received
        }
        return "\((Double(valueCount) / 1e6 / time.seconds).figure) million values/s"
    }
}
