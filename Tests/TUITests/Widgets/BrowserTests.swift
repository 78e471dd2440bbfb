import Feeds
import Testing

@testable import TUI

struct BrowserTests {
    private let text: String = "https://harbour.example/a?b=$(c);d"

    @Test func aLinkIsOneArgument() throws {
        let link = try #require(WebAddress(text))
        let plain = Browser(command: "/bin/echo --new-tab", environment: ["BROWSER": "/bin/true"])
        let placed = Browser(command: nil, environment: ["BROWSER": "absent:echo --url=%s -x", "PATH": "/bin"])
        #expect(try plain.invocation(for: link) == ["/bin/echo", "--new-tab", text])
        #expect(try placed.invocation(for: link) == ["/bin/echo", "--url=\(text)", "-x"])
    }

    @Test func aMissingBrowserIsNamed() throws {
        let link = try #require(WebAddress(text))
        #expect(throws: Browser.Failure.cannotStart("absent")) {
            try Browser(command: "absent", environment: [:]).invocation(for: link)
        }
    }
}
