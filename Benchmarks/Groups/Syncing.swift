import Foundation
import TestSupport

/// A first sync and an idle one, against the stand-in for FreshRSS.
@MainActor
struct Syncing {
    let options: Options

    private var articleCount: Int { options.feedCount * Corpus.articlesPerFeed }

    func table() throws -> Table {
        let server = try makeServer()
        var (newest, whole, peaks, idle): ([Duration], [Duration], [Double], [Duration]) = ([], [], [], [])
        var idleBodies = 0
        for _ in 0..<options.runs {
            let newsreel = try Installation(options.program, environment: ["NEWSREEL_REPLAY": server.loopback.root])
            let terminal = try logIn(newsreel, to: server)
            newest.append(try terminal.time(untilShowing: Landmarks.newest))
            try terminal.time(untilShowing: "/\((articleCount - 100).withCommas)")
            whole.append(try terminal.time(untilShowing: "Synced just now"))
            peaks.append(try terminal.process.peakMegabytes())

            let before = server.withAPI { $0.bodiesServed }
            idle.append(try newsreel.run(["refresh"]))
            idleBodies += server.withAPI { $0.bodiesServed } - before
        }
        var table = Table(["Sync of \(articleCount.withCommas) unread articles", "newsreel"])
        table.add(["From Enter in the form to the newest article", newest.median.figure])
        table.add(["To the end of the first sync", whole.median.figure])
        table.add(["Peak memory of the application", "\(peaks.median.figure) MB"])
        table.add(["`refresh` with nothing new", idle.median.figure])
        table.add(["Article bodies that it fetches", "\(idleBodies)"])
        return table
    }

    private func logIn(_ newsreel: Installation, to server: ReaderServer) throws -> TimedTerminal {
        let terminal = try newsreel.launch([])
        terminal.pass(.milliseconds(500))
        terminal.send("S")
        try terminal.time(untilShowing: "Sync with a server")
        terminal.send("\t\(server.loopback.root)\t\(GoogleReaderAPI.user)\t\(GoogleReaderAPI.password)")
        terminal.pass(.milliseconds(200))
        terminal.send("\r")
        return terminal
    }

    /// The articles arrive on the server in order of date, as they do over time.
    private func makeServer() throws -> ReaderServer {
        var author = Author()
        var contents = ServerContents()
        let addresses = (0..<options.feedCount).map { ServerContents.address(of: "journal\($0)") }
        for (number, address) in addresses.enumerated() {
            contents.web[address] = []
            contents.subscribe(to: address, folder: Corpus.folder(ofFeed: number))
        }
        for number in 0..<articleCount {
            let post = ServerContents.Post(
                number == articleCount - 1 ? Landmarks.newest : author.words(9),
                link: "https://journals.example/\(number)",
                date: .now - Double(60 * (articleCount - number)), body: author.paragraphs(4))
            contents.receive(post, inFeed: contents.feeds[number % addresses.count].id)
        }
        let server = try ReaderServer()
        server.withAPI { $0.contents = contents }
        return server
    }
}
