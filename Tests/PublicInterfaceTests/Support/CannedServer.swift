import Feeds
import Foundation
import Synchronization

/// Gives each connection on 127.0.0.1 the next of some fixed answers. `LoopbackServer` is out of a client's reach.
final class CannedServer: Sendable {
    private final class Log: Sendable {
        let heads: Mutex<[String]> = Mutex([])
    }

    let address: WebAddress
    private let listener: Int32
    private let log: Log = Log()

    /// The line and header fields of each request so far.
    var requests: [String] { log.heads.withLock { $0 } }

    init(_ answers: String...) throws {
        listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        guard let port = Self.listenOnFreePort(listener), let root = WebAddress("http://127.0.0.1:\(port)/") else {
            close(listener)
            throw POSIXError(.EADDRNOTAVAIL)
        }
        address = root
        // The thread has a descriptor of its own, so that the number cannot be reused under it.
        let accepting = fcntl(listener, F_DUPFD_CLOEXEC, 0)
        Thread.detachNewThread { [log] in
            defer { close(accepting) }
            for answer in answers {
                let connection = accept(accepting, nil, nil)
                guard connection >= 0 else { return }
                let head = Self.readHead(from: connection)
                log.heads.withLock { $0.append(head) }
                send(connection, answer, answer.utf8.count, Int32(MSG_NOSIGNAL))
                close(connection)
            }
        }
    }

    deinit {
        shutdown(listener, Int32(SHUT_RDWR))
        close(listener)
    }

    static func answer(_ status: Int, _ field: String, body: String = "") -> String {
        "HTTP/1.1 \(status) Status\r\n\(field)\r\nConnection: close\r\nContent-Length: \(body.utf8.count)\r\n\r\n\(body)"
    }

    private static func listenOnFreePort(_ listener: Int32) -> UInt16? {
        var name = sockaddr_in()
        name.sin_family = sa_family_t(AF_INET)
        name.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var size = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening = withUnsafeMutablePointer(to: &name) { pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, size) == 0 && listen(listener, 4) == 0 && getsockname(listener, $0, &size) == 0
            }
        }
        return isListening ? UInt16(bigEndian: name.sin_port) : nil
    }

    private static func readHead(from connection: Int32) -> String {
        var head: [UInt8] = []
        var byte: UInt8 = 0
        while !head.suffix(4).elementsEqual("\r\n\r\n".utf8), read(connection, &byte, 1) == 1 {
            head.append(byte)
        }
        return String(decoding: head, as: UTF8.self)
    }
}
