import Foundation
import Reactive

/// What a loopback server does about one request, step by step.
package struct LoopbackReply: Sendable {
    package enum Step: Sendable {
        case send(String)
        case sendData(Data)
        case pause(Duration)
        /// Says nothing more until the client gives up.
        case hang
        case close
        case reset
    }

    private let steps: [Step]

    package init(steps: [Step]) {
        self.steps = steps
    }

    package init(_ body: Data, status: Int = 200, headers: [String: String] = [:]) {
        let fields = headers.map { "\($0.key): \($0.value)\r\n" }.joined()
        let head = "HTTP/1.1 \(status) Status\r\nContent-Length: \(body.count)\r\n\(fields)\r\n"
        steps = [.sendData(Data(head.utf8) + body)]
    }

    package init(_ body: String, status: Int = 200, headers: [String: String] = [:]) {
        self.init(Data(body.utf8), status: status, headers: headers)
    }

    package static func redirect(to location: String, status: Int = 302) -> LoopbackReply {
        LoopbackReply("", status: status, headers: ["Location": location])
    }

    /// Returns whether the connection can take another request.
    func play(on connection: LoopbackSocket) -> Bool {
        steps.allSatisfy { step in
            switch step {
            case .send(let text):
                return connection.send(Data(text.utf8))
            case .sendData(let data):
                return connection.send(data)
            case .pause(let duration):
                Thread.sleep(forTimeInterval: duration / .seconds(1))
                return true
            case .hang:
                while connection.receive() != nil {}
                return false
            case .close:
                return false
            case .reset:
                connection.resetOnClose()
                return false
            }
        }
    }
}
