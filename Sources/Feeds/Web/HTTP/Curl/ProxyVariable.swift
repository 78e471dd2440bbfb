import FoundationEssentials

/// The environment variable that names the proxy for an address, unless `no_proxy` excepts it.
struct ProxyVariable {
    private static let environment: [String: String] = ProcessInfo.processInfo.environment

    let name: String
    let value: String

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
