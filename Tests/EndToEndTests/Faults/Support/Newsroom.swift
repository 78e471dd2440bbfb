import Foundation
import Synchronization
import TestSupport

/// Publishers on loopback. Each `https://deskN.example/feed` has ten new stories whenever it is asked, and any other
/// address has what a test put there.
final class Newsroom: Sendable {
    private let replies: Mutex<[String: LoopbackReply]> = Mutex([:])
    private let editions: Atomic<Int> = Atomic(0)

    static func desks(_ numbers: Range<Int>) -> [String] {
        numbers.map { "https://desk\($0).example/feed" }
    }

    /// Stories are called "Note 7-1." and so on. Each has a body long enough to need pages of its own in the library.
    static func feed(edition: Int) -> String {
        let items = (0..<10).map { number in
            let name = "\(edition)-\(number)"
            let body = (0..<300).map { "tide\(($0 * 31 + number * edition) % 5_000)" }.joined(separator: " ")
            return """
                <item><title>Note \(name).</title><link>https://notes.example/\(name)</link>\
                <description>\(body)</description></item>
                """
        }
        return "<rss><channel><title>Desk</title>\(items.joined())</channel></rss>"
    }

    /// `address` has no scheme, as in `quay.example/feed`.
    func serve(_ reply: LoopbackReply, at address: String) {
        replies.withLock { $0["/" + address] = reply }
    }

    func reply(to request: LoopbackServer.Request) -> LoopbackReply {
        if let reply = replies.withLock({ $0[request.target] }) { return reply }
        guard request.target.hasPrefix("/desk") else { return LoopbackReply("", status: 404) }
        return LoopbackReply(Self.feed(edition: editions.add(1, ordering: .relaxed).newValue))
    }
}
