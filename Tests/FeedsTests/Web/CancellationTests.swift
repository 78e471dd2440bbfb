import Feeds
import Foundation
import Reactive
import TestSupport
import Testing

/// Descriptors and threads belong to the whole process, so each of these tests runs in one of its own.
@MainActor
struct CancellationTests {
    @Test func threeThousandCancelledRequestsLeaveNothingOpen() async {
        await #expect(processExitsWith: .success) { try await Self.cancelAtRandom() }
    }

    @Test func theThreadStartsLateSleepsWhenIdleAndEnds() async {
        await #expect(processExitsWith: .success) { try await Self.watchThread() }
    }

    private static func cancelAtRandom() async throws {
        let server = try LoopbackServer { request in
            let pause = LoopbackReply.Step.pause(.microseconds(.random(in: 0...1500)))
            return switch request.target {
            case "/0": LoopbackReply(steps: [.hang])
            case "/1": .redirect(to: "/2")
            default:
                LoopbackReply(steps: [pause, .send("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\no"), pause, .send("k")])
            }
        }
        let before = openDescriptors()

        var faults: [String] = []
        do {
            let transport = CurlTransport(userAgent: "newsreel-test")
            for _ in 0..<600 {
                faults += try await cancelFive(on: transport, from: server)
            }
            let last = try await transport.publisher(for: HTTPRequest(server.address("/last"))).firstResult()
            #expect(try last.get().body == Data("ok".utf8))
        }
        #expect(faults.isEmpty)
        #expect(server.requests.count > 300)
        #expect(try await eventually { openDescriptors().isSubset(of: before) && curlThreadStatus() == nil })
    }

    /// Returns whatever should not have happened.
    private static func cancelFive(on transport: CurlTransport, from server: LoopbackServer) async throws -> [String] {
        var faults: [String] = []
        var cancelled: Set<Int> = []
        let subscriptions = try (0..<5).map { number in
            try transport.publisher(for: HTTPRequest(server.address("/\(number)"))).results().sink { result in
                if cancelled.contains(number) { faults.append("An answer came after its cancellation.") }
                if let error = result.failure { faults.append(error.message) }
            }
        }
        for number in subscriptions.indices.shuffled() {
            if Bool.random() { try await Task.sleep(for: .microseconds(.random(in: 0...1600))) }
            subscriptions[number].cancel()
            cancelled.insert(number)
        }
        return faults
    }

    private static func watchThread() async throws {
        let server = try LoopbackServer { _ in LoopbackReply("ok") }
        var transport: CurlTransport? = CurlTransport(userAgent: "newsreel-test")
        #expect(curlThreadStatus() == nil)

        _ = try await transport?.publisher(for: HTTPRequest(server.address())).firstResult().get()
        try await Task.sleep(for: .milliseconds(500))
        let asleep = try #require(curlThreadStatus())
        try await Task.sleep(for: .milliseconds(1200))
        #expect(curlThreadStatus() == asleep)

        transport = nil
        #expect(try await eventually { curlThreadStatus() == nil })
    }

    /// The counts of how often the thread has been put to sleep, or nil when there is no such thread.
    private static func curlThreadStatus() -> [Substring]? {
        names(in: "/proc/self/task")
            .compactMap { try? String(contentsOfFile: "/proc/self/task/\($0)/status", encoding: .utf8) }
            .first { $0.hasPrefix("Name:\tcurl\n") }?
            .split(separator: "\n").filter { $0.contains("ctxt_switches") }
    }

    /// The sockets and pipes, by names such as `socket:[81234]`. The runtime's timers come and go by themselves.
    private static func openDescriptors() -> Set<String> {
        let targets = names(in: "/proc/self/fd")
            .compactMap { try? FileManager.default.destinationOfSymbolicLink(atPath: "/proc/self/fd/" + $0) }
        return Set(targets.filter { $0.hasPrefix("socket:") || $0.hasPrefix("pipe:") })
    }

    private static func names(in folder: String) -> [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
    }
}
