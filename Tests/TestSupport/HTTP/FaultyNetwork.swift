import Feeds
import Foundation
import Reactive
import Sample

/// The sample's services, with faults that a test can switch on and off.
@MainActor
package final class FaultyNetwork: HTTPTransport {
    package var isDown: Bool = false
    /// NewsAPI's answer to any key but "good".
    package var refusal: (status: Int, code: String)?
    /// Answers that take the place of the sample's, by host.
    package var answers: [String: (status: Int, body: String)] = [:]
    /// Likewise, by path.
    package var pages: [String: String] = [:]
    /// How late the sample answers, by host.
    package var delays: [String: Duration] = [:]
    package private(set) var requests: [WebAddress] = []
    private var sample: (any HTTPTransport)?
    private var scheduler: (any Scheduler)?

    package init() {}

    package func connect(scheduler: any Scheduler) -> any HTTPTransport {
        sample = SampleTransport(scheduler: scheduler)
        self.scheduler = scheduler
        return self
    }

    package func publisher(for request: HTTPRequest) -> AnyPublisher<HTTPResponse, HTTPError> {
        requests.append(request.address)
        guard let sample, !isDown else { return OfflineTransport().publisher(for: request) }
        let page = pages[request.address.path].map { (status: 200, body: $0) }
        guard let answer = page ?? answers[request.address.host] ?? refusal(of: request) else {
            guard let scheduler, let delay = delays[request.address.host] else { return sample.publisher(for: request) }
            return sample.publisher(for: request).delay(for: delay, scheduler: scheduler)
        }
        return Just(HTTPResponse(status: answer.status, body: Data(answer.body.utf8), address: request.address))
            .setFailureType(to: HTTPError.self)
    }

    /// Serves a feed of numbered posts at https://notes.example/, the highest number being the newest.
    package func publishNotes(_ numbers: ClosedRange<Int>) {
        let items = numbers.map { number in
            let date = Date(timeIntervalSince1970: 1_770_000_000 + 60 * Double(number)).iso8601
            return """
                <item><title>Note \(number).</title><link>https://posts.example/\(number)</link>
                <pubDate>\(date)</pubDate><description>Only a taste…</description></item>
                """
        }
        answers["notes.example"] = (200, "<rss><channel><title>Notes</title>\(items.joined())</channel></rss>")
    }

    private func refusal(of request: HTTPRequest) -> (status: Int, body: String)? {
        guard let refusal, request.address.host == "newsapi.org", request.headers["X-Api-Key"] != "good" else {
            return nil
        }
        return (refusal.status, #"{"status": "error", "code": "\#(refusal.code)", "message": "Not \u0007today."}"#)
    }
}
