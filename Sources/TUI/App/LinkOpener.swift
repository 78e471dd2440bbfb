import Feeds
import ViewModels

/// Hands a link to the browser or the clipboard, and says what became of it.
@MainActor
struct LinkOpener {
    let browser: Browser
    let terminal: any Terminal
    let notices: NoticeModel

    func open(_ link: WebAddress) {
        do {
            try browser.open(link)
            notices.post("Opened \(link.host) in the browser")
        } catch {
            terminal.copy(link.text)
            notices.post("\(error), so the link was copied")
        }
    }

    func copy(_ link: WebAddress) {
        terminal.copy(link.text)
        notices.post("Copied \(link.text)")
    }
}
