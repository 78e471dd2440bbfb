import Desktop
import Feeds
import Reactive
import ViewModels

/// Hands a link to the browser or the clipboard, and says what became of it.
@MainActor
struct LinkOpener {
    /// A browser that fails later than this has shown the page, and the clipboard is no longer ours to change.
    private static let startingTime: Duration = .seconds(5)
    /// A clipboard's program that has not gone into the background by now is not waited for.
    private static let copyingTime: Duration = .milliseconds(500)

    let browser: Browser
    let clipboard: Clipboard
    let terminal: any Terminal
    let scheduler: any Scheduler
    /// The copies that are under way. The next key waits for them, so that the last link copied is the one that stays.
    let copies: WorkCounter = WorkCounter()

    func open(_ link: WebAddress, notices: NoticeStore) {
        do {
            let launch = try browser.resolve()
            let start = scheduler.now
            try run(launch, opening: link)
                .filter { $0 != 0 && scheduler.now - start < Self.startingTime }
                .runToEnd { copy(link, after: .failed(launch.name, status: $0.get()), notices: notices) }
            if !launch.needsTerminal { notices.post("Opened \(link.host) in the browser") }
        } catch {
            copy(link, after: error, notices: notices)
        }
    }

    func copy(_ link: LinkTarget, notices: NoticeStore) {
        let text = link.webAddress?.withoutLogin.text ?? link.text
        putOnClipboard(text)
        notices.post("Copied \(text)")
    }

    /// Emits the browser's exit status.
    private func run(_ launch: Browser.Launch, opening link: WebAddress) throws(Browser.Failure)
        -> AnyPublisher<Int32, Never>
    {
        let words = launch.words(opening: link.withoutLogin)
        if launch.needsTerminal {
            var status: Int32?
            terminal.lend { status = Subprocess.run(words) }
            guard let status else { throw .cannotStart(launch.name) }
            return Just(status).eraseToAnyPublisher()
        }
        guard let status = Subprocess.detach(words) else { throw .cannotStart(launch.name) }
        return status
    }

    private func copy(_ link: WebAddress, after failure: Browser.Failure, notices: NoticeStore) {
        putOnClipboard(link.withoutLogin.text)
        notices.post("\(failure), so the link was copied")
    }

    /// Both ways are used, because some terminals ignore the request and none says whether it did.
    private func putOnClipboard(_ text: String) {
        terminal.copy(text)
        guard let status = clipboard.copy(text) else { return }
        let timeout = Just(()).delay(for: Self.copyingTime, scheduler: scheduler)
        copies.track(status.map { _ in }.merge(with: timeout).first()).runToEnd { _ in }
    }
}
