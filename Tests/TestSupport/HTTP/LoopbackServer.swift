import Feeds
import Foundation
import Reactive
import Synchronization

/// An HTTP server on 127.0.0.1 that behaves, or misbehaves, as a test says. It stops when it goes.
package final class LoopbackServer: Sendable {
    package struct Request: Sendable {
        /// The path and query, or the whole address when the server is asked as a proxy.
        package var target: String
        package var headers: HTTPHeaders
        /// What was posted, or nil for a GET.
        package var body: Data?
    }

    /// Runs on the connection's own thread, so it may block.
    package typealias Handler = @Sendable (Request) -> LoopbackReply

    private let listener: Listener

    /// Such as `http://127.0.0.1:40123`.
    package var root: String { "http://127.0.0.1:\(listener.port)" }
    package var requests: [Request] { listener.state.withLock(\.requests) }
    /// How many connections have been accepted so far.
    package var connectionCount: Int { listener.state.withLock(\.connectionCount) }
    package var openConnectionCount: Int { listener.state.withLock(\.open.count) }

    package init(handler: @escaping Handler) throws {
        listener = try Listener(handler: handler)
        Thread.detachNewThread { [listener] in listener.acceptConnections() }
    }

    deinit {
        listener.stop()
    }

    package func address(_ target: String = "/") throws -> WebAddress {
        guard let address = WebAddress(root + target) else { throw POSIXError(.EINVAL) }
        return address
    }
}

/// What the server's threads share. They hold this and not the server, so that the server can go.
private final class Listener: Sendable {
    struct State {
        var requests: [LoopbackServer.Request] = []
        var connectionCount: Int = 0
        var open: Set<LoopbackSocket> = []
        var isStopped: Bool = false
    }

    let port: UInt16
    let state: Mutex<State> = Mutex(State())
    private let socket: LoopbackSocket
    private let handler: LoopbackServer.Handler

    init(handler: @escaping LoopbackServer.Handler) throws {
        (socket, port) = try LoopbackSocket.listening()
        self.handler = handler
    }

    func acceptConnections() {
        while !state.withLock(\.isStopped) {
            guard let connection = socket.accept() else { continue }
            state.withLock { state in
                state.connectionCount += 1
                state.open.insert(connection)
                if state.isStopped { connection.shutDown() }
            }
            Thread.detachNewThread { self.serve(connection) }
        }
        socket.close()
    }

    func stop() {
        state.withLock { state in
            state.isStopped = true
            for socket in state.open.union([socket]) {
                socket.shutDown()
            }
        }
    }

    private func serve(_ connection: LoopbackSocket) {
        while let request = readRequest(from: connection) {
            state.withLock { $0.requests.append(request) }
            guard handler(request).play(on: connection) else { break }
        }
        state.withLock { state in
            state.open.remove(connection)
            connection.close()
        }
    }

    private func readRequest(from connection: LoopbackSocket) -> LoopbackServer.Request? {
        let blankLine = Data("\r\n\r\n".utf8)
        var received = Data()
        while received.range(of: blankLine) == nil {
            guard let bytes = connection.receive() else { return nil }
            received += bytes
        }
        let head = received.prefix(upTo: received.range(of: blankLine)?.upperBound ?? 0)
        let lines = String(decoding: head, as: UTF8.self).split(separator: "\r\n")
        guard let target = lines.first?.split(separator: " ").dropFirst().first else { return nil }
        var headers = HTTPHeaders()
        for line in lines.dropFirst() {
            let name = line.prefix { $0 != ":" }
            headers[String(name)] = String(line.dropFirst(name.count + 2))
        }
        let length = headers["Content-Length"].flatMap { Int($0) }
        while received.count < head.count + (length ?? 0) {
            guard let bytes = connection.receive() else { return nil }
            received += bytes
        }
        let body = length.map { Data(received.suffix($0)) }
        return LoopbackServer.Request(target: String(target), headers: headers, body: body)
    }
}
