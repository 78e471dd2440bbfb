import Feeds
import Library

extension Account {
    /// What to tell the user if the password would cross a network as plain text.
    package var warning: String? {
        guard !address.origin.isSecure, !address.isLoopback else { return nil }
        return "With plain http, anyone on the way to \(address.host) can read your password. Use https if you can."
    }

    @MainActor
    func makeServer(password: String, through connection: ServerConnection) -> any SyncServer {
        switch kind {
        case .freshRSS, .miniflux, .googleReader:
            GoogleReaderServer(session: GoogleReaderSession(password: password, connection: connection))
        case .tinyTinyRSS:
            TinyTinyRSSServer(session: TinyTinyRSSSession(password: password, connection: connection))
        }
    }
}

extension Account.Kind {
    /// Which password the server wants.
    package var passwordAdvice: String {
        switch self {
        case .freshRSS: "FreshRSS wants its separate API password, which you set under Profile › API management."
        case .miniflux:
            "Miniflux wants the name and password that you set under Settings › Integrations › Google Reader."
        case .googleReader: "Some servers want a separate password for their API."
        case .tinyTinyRSS: "With two-factor login, Tiny Tiny RSS wants an app password."
        }
    }

    package var addressAdvice: String {
        self == .googleReader
            ? "Give the address that its API's /accounts/ClientLogin is under."
            : "Give the address at which you open it in a browser."
    }

    var apiName: String {
        switch self {
        case .freshRSS: "FreshRSS"
        case .miniflux: "Miniflux"
        case .googleReader: "the Google Reader API"
        case .tinyTinyRSS: "Tiny Tiny RSS"
        }
    }

    /// The address of the API, from that of the API itself, of the site, or of the page that a browser lands on.
    package func apiAddress(at site: WebAddress) -> WebAddress? {
        let (pages, api): (Set<String>, [String]) =
            switch self {
            case .freshRSS: (["i", "index.php", "api", "greader.php"], ["api", "greader.php"])
            case .miniflux: (["unread", "starred", "feeds", "settings", "integrations"], [])
            case .googleReader: ([], [])
            case .tinyTinyRSS: (["index.php", "prefs.php", "api"], ["api", ""])
            }
        var names = site.path.pieces(between: "/").filter { !$0.isEmpty }
        while let last = names.last, pages.contains(last) { names.removeLast() }
        return site.resolving("/" + (names + api).joined(separator: "/"))
    }
}
