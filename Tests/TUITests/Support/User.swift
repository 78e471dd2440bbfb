import Desktop
import Feeds
import Foundation
import Library
import Providers
import Reactive
import Sample
import ViewModels

@testable import TUI

/// The whole application on a terminal in memory and a virtual clock, used as a user would use it.
@MainActor
final class User {
    let scheduler: TestScheduler = TestScheduler(date: Date(timeIntervalSince1970: 1_773_561_600))
    let terminal: MemoryTerminal
    private(set) var hasQuit: Bool = false
    private var application: Application?

    /// With no transport, this is `--demo`. Give two users one library file, and the second is the next launch.
    init(
        width: Int = 120, height: Int = 36, keys: [Service: String] = [:], libraryFile: URL? = nil,
        following: [ListedFeed] = [], keymap: Keymap = .standard, isSeeded: Bool = false,
        programs: ProgramSettings = ProgramSettings(),
        opening address: WebAddress? = nil, makeWorker: @escaping @MainActor () -> any Worker = InlineWorker.init,
        transport: ((any Scheduler) -> any HTTPTransport)? = nil
    ) {
        // The screens give local times, which must not depend on where the tests run.
        setenv("TZ", "UTC", 1)
        tzset()
        terminal = MemoryTerminal(size: Size(width: width, height: height))
        let scheduler = scheduler
        let keyStore = APIKeyStore(keys) { _, _ in Just("Stored.").eraseToAnyPublisher() }
        let live = transport.map {
            AppContainer(
                transport: $0(scheduler), keys: keyStore, file: libraryFile, programs: programs, scheduler: scheduler,
                makeWorker: makeWorker)
        }
        if !following.isEmpty { live?.subscriptions.add(following).runToEnd { _ in } }
        live?.subscriptions.load().runToEnd { _ in }
        var destination: Destination?
        if let address { live?.findDestination(of: address).runToEnd { destination = $0.get() } }
        let viewModel = AppViewModel(tab: destination?.tab ?? .news, destination: destination, live: live) {
            let keys = APIKeyStore([.tmdb: "sample"])
            let sample = AppContainer(
                transport: SampleTransport(scheduler: scheduler), keys: keys, file: nil, programs: programs,
                scheduler: scheduler,
                makeWorker: makeWorker)
            sample.places.seed(with: Place.sample)
            if isSeeded { sample.seed(with: .sample).runToEnd { _ in } }
            return sample
        }
        let browser = Browser(command: nil, environment: [:])
        application = Application(
            viewModel: viewModel, terminal: terminal, keymap: keymap, browser: browser,
            clipboard: Clipboard(environment: [:]), scheduler: scheduler, renderer: InlineWorker()
        ) { [weak self] _ in
            viewModel.finishWriting().runToEnd { _ in self?.hasQuit = true }
        }
        scheduler.advance()
    }

    var screen: String { terminal.canvas.text }

    /// The title of the selected row, in the pane that has the keys.
    var selected: String? {
        let line = screen.split(whereSeparator: "\n│".contains).first { $0.contains("▌") }
        let marks = CharacterSet(charactersIn: "▌●★▸▾ ")
        return line?.trimmingCharacters(in: marks).components(separatedBy: "  ").first?.trimmingCharacters(in: marks)
    }

    func sees(_ text: String) -> Bool { screen.contains(text) }

    func press(_ keys: Key...) {
        for key in keys { send(.input(.key(key))) }
    }

    func type(_ text: String) {
        for character in text { press(.character(character)) }
    }

    func click(_ text: String) {
        if let point = place(of: text) { send(.input(.click(point))) }
    }

    func scroll(by step: Int, over text: String) {
        if let point = place(of: text) { send(.input(.scroll(step, at: point))) }
    }

    func place(of text: String) -> Point? {
        for (y, line) in screen.split(separator: "\n", omittingEmptySubsequences: false).enumerated() {
            guard let range = line.firstRange(of: text) else { continue }
            return Point(x: String(line[..<range.lowerBound]).columns, y: y)
        }
        return nil
    }

    func resize(width: Int, height: Int) {
        terminal.size = Size(width: width, height: height)
        send(.resized)
    }

    func wait(_ duration: Duration = .seconds(1)) {
        scheduler.advance(by: duration)
    }

    /// Lets hours pass in a tiny window, since a frame is drawn for each of their minutes.
    func waitLong(_ duration: Duration) {
        let size = terminal.size
        resize(width: 2, height: 2)
        wait(duration)
        resize(width: size.width, height: size.height)
    }

    func send(_ event: TerminalEvent) {
        terminal.subject.send(event)
        scheduler.advance()
    }
}

extension AppContainer {
    fileprivate convenience init(
        transport: any HTTPTransport, keys: APIKeyStore, file: URL?, programs: ProgramSettings,
        scheduler: any Scheduler,
        makeWorker: () -> any Worker
    ) {
        var configuration = Configuration(
            region: Region(country: "us", language: "en"), scheduler: scheduler, transport: transport,
            worker: makeWorker(),
            library: Library(
                file: file, reader: makeWorker(), counter: makeWorker(), writer: makeWorker(), scheduler: scheduler))
        configuration.catalogue = .sample
        configuration.apiKeys = keys
        configuration.programs = programs
        self.init(configuration)
    }
}
