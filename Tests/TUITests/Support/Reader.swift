import Feeds
import Foundation
import Reactive
import Sample
import ViewModels

@testable import TUI

/// The whole application on a terminal in memory and a virtual clock, used as a reader would use it.
@MainActor
final class Reader {
    let scheduler: TestScheduler = TestScheduler(date: Date(timeIntervalSince1970: 1_773_561_600))
    let terminal: MemoryTerminal
    private(set) var hasQuit: Bool = false
    private var application: Application?

    /// With no transport, this is `--demo`.
    init(
        width: Int = 120, height: Int = 36, keys: (news: String?, movies: String?) = ("key", "key"),
        transport: ((any Scheduler) -> any HTTPTransport)? = nil
    ) {
        terminal = MemoryTerminal(size: Size(width: width, height: height))
        let scheduler = scheduler
        let live = transport.map { Self.services(transport: $0(scheduler), keys: keys, scheduler: scheduler) }
        let model = AppModel(tab: .news, live: live) {
            Self.services(transport: SampleTransport(scheduler: scheduler), keys: ("key", "key"), scheduler: scheduler)
        }
        let browser = Browser(command: nil, environment: [:])
        application = Application(model: model, terminal: terminal, browser: browser, scheduler: scheduler) {
            [weak self] _ in self?.hasQuit = true
        }
        scheduler.advance()
    }

    var screen: String { terminal.canvas.text }

    /// The first line of the selected row.
    var selected: String? {
        let line = screen.split(separator: "\n").first { $0.contains("▌") }
        return line?.split(separator: "│").first?.trimmingCharacters(in: CharacterSet(charactersIn: "▌● "))
    }

    func sees(_ text: String) -> Bool { screen.contains(text) }

    func press(_ keys: Key...) {
        for key in keys { send(.input(.key(key))) }
    }

    func type(_ text: String) {
        for character in text { press(.character(character)) }
    }

    func click(_ text: String) {
        for (y, line) in screen.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            guard let range = line.firstRange(of: text) else { continue }
            return send(.input(.click(Point(x: String(line[..<range.lowerBound]).columns, y: y))))
        }
    }

    func resize(width: Int, height: Int) {
        terminal.size = Size(width: width, height: height)
        send(.resized)
    }

    func wait(_ duration: Duration = .seconds(1)) {
        scheduler.advance(by: duration)
    }

    func send(_ event: TerminalEvent) {
        terminal.subject.send(event)
        scheduler.advance()
    }

    private static func services(
        transport: any HTTPTransport, keys: (news: String?, movies: String?), scheduler: any Scheduler
    ) -> Services {
        let region = Region(country: "us", language: "en")
        let client = ServiceClient(transport: transport, worker: InlineWorker(), scheduler: scheduler, cacheFolder: nil)
        return Services(
            region: region, scheduler: scheduler, news: NewsAPI(key: keys.news, region: region, client: client),
            movies: TMDb(key: keys.movies, region: region, client: client))
    }
}
