import FoundationEssentials

/// Takes a successful response's body piece by piece, so that no more than a piece is ever in memory.
package final class BodyReceiver: Sendable, Hashable {
    /// This is called on the transport's thread, with a response that has no body. Returning false ends the transfer.
    let receive: @Sendable (Data, HTTPResponse) -> Bool

    package init(receive: @escaping @Sendable (Data, HTTPResponse) -> Bool) {
        self.receive = receive
    }

    package static func == (left: BodyReceiver, right: BodyReceiver) -> Bool {
        left === right
    }

    package func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
