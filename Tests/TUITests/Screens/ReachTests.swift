import Feeds
import TestSupport
import Testing

@testable import TUI

@MainActor
struct ReachTests {
    @Test(arguments: [("news.example", .publicOnly), ("attic.local", .anywhere)] as [(String, Reach)])
    func anArticlesPicturesAndPageHaveTheReachOfItsFeed(feedHost: String, reach: Reach) {
        let feed = """
            <rss><channel><title>Desk</title><item><title>Steer</title><link>http://cellar.local/page</link>
            <enclosure url="http://cellar.local/lead.png" type="image/png"/>
            <description><![CDATA[<p>One</p><p>Two</p><img src="http://cellar.local/body.png"><p>And so…</p>]]>
            </description></item></channel></rss>
            """
        let network = StubTransport { $0.address.host == feedHost ? .response(feed) : .response("", status: 404) }
        let user = User(transport: { _ in network })
        user.terminal.graphics = Graphics(format: .cells(.colors256))
        user.wait()
        user.press("a")
        user.type("http://\(feedHost)/feed")
        user.press(.enter)
        user.wait()
        user.type("/steer")
        user.wait()
        user.press(.enter)
        user.wait()

        let steered = network.requests.filter { $0.address.host == "cellar.local" }
        #expect(Set(steered.map(\.address.path)) == ["/page", "/lead.png", "/body.png"], "\(user.screen)")
        #expect(Set(steered.map(\.reach)) == [reach])
    }
}
