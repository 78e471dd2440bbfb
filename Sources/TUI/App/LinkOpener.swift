import Desktop
import Feeds
import Reactive
import ViewModels

/// Hands a link to the browser or the clipboard, and says what became of it.
@MainActor
struct LinkOpener {
    /// A browser that fails later than this has shown the page, and the clipboard is no longer ours to change.
    private static let startingTime: Duration = .seconds(5)

    let browser: Browser
    let terminal: any Terminal
    let services: Services

    func open(_ link: WebAddress) {
        do {
            let launch = try browser.launch()
            let start = services.scheduler.now
            let failures = try run(launch, opening: link)
                .filter { $0 != 0 && services.scheduler.now - start < Self.startingTime }
            services.runErrand(failures.map { copy(link, after: .failed(launch.name, status: $0)) })
        } catch {
            copy(link, after: error)
        }
    }

    func copy(_ link: WebAddress) {
        terminal.copy(link.text)
        services.notices.post("Copied \(link.text)")
    }

    /// Gives the browser's exit status.
    private func run(_ launch: Browser.Launch, opening link: WebAddress) throws(Browser.Failure)
        -> AnyPublisher<Int32, Never>
    {
        let words = launch.words(opening: link)
        if launch.needsTerminal {
            var status: Int32?
            terminal.lend { status = Subprocess.run(words) }
            guard let status else { throw .cannotStart(launch.name) }
            return Just(status).eraseToAnyPublisher()
        }
        guard let status = Subprocess.detach(words) else { throw .cannotStart(launch.name) }
        services.notices.post("Opened \(link.host) in the browser")
        return status
    }

    private func copy(_ link: WebAddress, after failure: Browser.Failure) {
        terminal.copy(link.text)
        services.notices.post("\(failure), so the link was copied")
    }
}
