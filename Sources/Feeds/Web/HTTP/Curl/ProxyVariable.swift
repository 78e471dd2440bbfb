import FoundationEssentials

/// The environment variable that names the proxy for an address, unless `no_proxy` excepts it.
struct ProxyVariable {
    private static let environment: [String: String] = ProcessInfo.processInfo.environment

    let name: String
    let value: String

    /// The port that libcurl connects to, which tells the proxy from a server that `no_proxy` excepts.
    var port: Int {
        let proxy = URIReference(value.contains("://") ? value : "http://" + value)
        let scheme = proxy.scheme?.lowercased() ?? ""
        // A SOCKS proxy with a path is a Unix socket.
        if scheme.hasPrefix("socks"), proxy.authority == "localhost", proxy.path.count > 1 { return 0 }
        let stated = proxy.authority?.pieces(between: ":").dropFirst().last.flatMap { Int($0) }
        return stated ?? (scheme == "https" ? 443 : 1080)
    }

    /// Fails if no variable is set, and for a loopback address, which never has a proxy.
    init?(for address: WebAddress) {
        let scheme = address.origin.isSecure ? "https" : "http"
        let names = ["\(scheme)_proxy", "all_proxy"].flatMap { [$0, $0.uppercased()] }
        guard !address.isLoopback, let name = names.first(where: { Self.environment[$0]?.isEmpty == false }),
            let value = Self.environment[name]
        else { return nil }
        self.name = name
        self.value = value
    }
}
