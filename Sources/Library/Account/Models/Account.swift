import Feeds

/// The server that the library syncs with, and who the user is there.
package struct Account: Hashable, Sendable {
    /// The raw value is what the command line takes and the library stores.
    package enum Kind: String, CaseIterable, Sendable {
        case freshRSS = "freshrss"
        case miniflux
        case googleReader = "google-reader"
        case tinyTinyRSS = "tt-rss"
    }

    package enum Password: Hashable, Sendable {
        case stored(String)
        /// A command whose first line of output is the password.
        case command(String)
    }

    package let kind: Kind
    /// The address that the API's paths are added to.
    package let address: WebAddress
    package let user: String
    /// A restored library has none in place of a command.
    package var password: Password?

    package init(kind: Kind, address: WebAddress, user: String, password: Password?) {
        self.kind = kind
        self.address = address
        self.user = user
        self.password = password
    }

    /// What messages call the server.
    package var name: String {
        switch kind {
        case .freshRSS: "FreshRSS"
        case .miniflux: "Miniflux"
        case .googleReader: address.host
        case .tinyTinyRSS: "Tiny Tiny RSS"
        }
    }

    /// Whether the two have the same feeds and items, as one server's http and https addresses do.
    package func isSame(as other: Account) -> Bool {
        user == other.user && address.identity == other.address.identity
    }
}
