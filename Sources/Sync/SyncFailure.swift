import Feeds
import Library

/// Why a sync stopped, in words that lead to the remedy. It never holds a password or a token.
package struct SyncFailure: Error, Hashable, Sendable {
    package enum Kind: Hashable, Sendable {
        /// No answer came, or none that could be used.
        case unreachable
        /// The address is not that of such a server.
        case address
        /// Trying again will not help until the user has done something about the password.
        case login
        case lapsedSession
        /// The server declined one request, and may take others.
        case refused
        /// The server failed at one request, and may take it another time.
        case fault
        /// Another process is syncing.
        case busy
        case library
    }

    package let kind: Kind
    package let message: String

    package init(_ kind: Kind, _ message: String) {
        self.kind = kind
        self.message = message
    }

    package init(_ error: LibraryError) {
        self.init(.library, error.message)
    }
}
